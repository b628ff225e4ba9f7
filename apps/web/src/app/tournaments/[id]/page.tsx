import type { ReactNode } from 'react';
import { Framed } from '../../../features/hall/framed.js';
import { loadView, titled } from '../../../features/hall/server-view.js';
import { StandingsTab } from '../../../features/hall/standings.js';
import type { PageProps } from '../../../shell/page-props.js';

export const generateMetadata = titled('standings');

export default async function StandingsPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'standings');
  return (
    <Framed id={id}>
      <StandingsTab />
    </Framed>
  );
}
