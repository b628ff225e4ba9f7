import type { ReactNode } from 'react';
import { WithTournament, PrintView, loadView, titled } from '../../../../features/hall/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('print');

export default async function PrintPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'round', 'standings');
  return (
    <WithTournament id={id} forHall>
      <PrintView />
    </WithTournament>
  );
}
