import type { ReactNode } from 'react';
import { Framed, Rules, loadView, titled } from '../../../../features/hall/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('rules');

export default async function RulesPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props);
  return (
    <Framed id={id} messages={['rules']}>
      <Rules />
    </Framed>
  );
}
