import type { ReactNode } from 'react';
import { Framed } from '../../../../features/hall/framed.js';
import { Rules } from '../../../../features/hall/rules.js';
import { loadView, titled } from '../../../../features/hall/server-view.js';
import type { PageProps } from '../../../../shell/page-props.js';

export const generateMetadata = titled('rules');

export default async function RulesPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props);
  return (
    <Framed id={id} messages={['rules']}>
      <Rules />
    </Framed>
  );
}
