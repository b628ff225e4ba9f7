import type { ReactNode } from 'react';
import { preload } from '../../../../api/server.js';
import { WithTournament, loadView, titled } from '../../../../features/hall/index.js';
import { ReportView, prizesOf } from '../../../../features/prizes/index.js';
import { latestCheckpoint } from '../../../../features/public-log/index.js';
import type { PageProps } from '../../../../page/props.js';
import { requestOrigin } from '../../../../page/request-origin.js';

export const generateMetadata = titled('report');

export default async function ReportPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'standings');
  await Promise.all([preload(prizesOf(id)), preload(latestCheckpoint)]);
  return (
    <WithTournament id={id} messages={['prizes', 'publicLog']} forHall>
      <ReportView origin={await requestOrigin()} />
    </WithTournament>
  );
}
