import type { ReactNode } from 'react';
import { Framed, loadView, titled, StandingsTab } from '../../../features/hall/index.js';
import type { PageProps } from '../../../page/props.js';

export const generateMetadata = titled('standings');

export default async function StandingsPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'standings');
  return (
    <Framed id={id}>
      <StandingsTab />
    </Framed>
  );
}
