import type { ReactNode } from 'react';
import { preload } from '../../../../api/server.js';
import { WithTournament, PrintView, loadView, titled } from '../../../../features/hall/index.js';
import { latestCheckpoint } from '../../../../features/public-log/index.js';
import type { PageProps } from '../../../../page/props.js';
import { requestOrigin } from '../../../../page/request-origin.js';

export const generateMetadata = titled('print');

export default async function PrintPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'round', 'standings');
  await preload(latestCheckpoint);
  return (
    <WithTournament id={id} messages={['publicLog']} forHall>
      <PrintView origin={await requestOrigin()} />
    </WithTournament>
  );
}
