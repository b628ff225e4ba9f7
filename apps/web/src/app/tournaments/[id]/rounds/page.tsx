import type { ReactNode } from 'react';
import { Framed } from '../../../../features/hall/framed.js';
import { Rounds } from '../../../../features/hall/rounds.js';
import { loadView, titled } from '../../../../features/hall/server-view.js';
import type { PageProps } from '../../../../shell/page-props.js';

export const generateMetadata = titled('rounds');

export default async function RoundsPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'round');
  return (
    <Framed id={id}>
      <Rounds />
    </Framed>
  );
}
