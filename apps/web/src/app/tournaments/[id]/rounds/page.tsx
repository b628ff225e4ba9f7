import type { ReactNode } from 'react';
import { Framed, Rounds, loadView, titled } from '../../../../features/hall/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('rounds');

export default async function RoundsPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'round');
  return (
    <Framed id={id}>
      <Rounds />
    </Framed>
  );
}
