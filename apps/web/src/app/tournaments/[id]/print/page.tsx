import type { ReactNode } from 'react';
import { WithTournament } from '../../../../features/hall/framed.js';
import { PrintView } from '../../../../features/hall/print.js';
import { loadView, titled } from '../../../../features/hall/server-view.js';
import type { PageProps } from '../../../../shell/page-props.js';

export const generateMetadata = titled('print');

export default async function PrintPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'round', 'standings');
  return (
    <WithTournament id={id}>
      <PrintView />
    </WithTournament>
  );
}
