import type { ReactNode } from 'react';
import { preload } from '../../../../api/server.js';
import { Broadcast, watchedTable } from '../../../../features/broadcast/index.js';
import { WithTournament, loadView, titled } from '../../../../features/hall/index.js';
import { broadcastOf } from '../../../../features/tournaments/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('live');

export default async function LivePage(props: PageProps<'id'>): Promise<ReactNode> {
  const tournament = await loadView(props);
  const { id } = tournament;
  const at = watchedTable(tournament, await props.searchParams);
  if (at) await preload(broadcastOf({ id, ...at }));
  return (
    <WithTournament id={id} messages={['replay']} forHall>
      <Broadcast />
    </WithTournament>
  );
}
