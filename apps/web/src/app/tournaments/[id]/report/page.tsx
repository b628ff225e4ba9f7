import type { ReactNode } from 'react';
import { preload } from '../../../../api/server.js';
import { WithTournament, loadView, titled } from '../../../../features/hall/index.js';
import { ReportView, prizesOf } from '../../../../features/prizes/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('report');

export default async function ReportPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'standings');
  await preload(prizesOf(id));
  return (
    <WithTournament id={id} messages={['prizes']} forHall>
      <ReportView />
    </WithTournament>
  );
}
