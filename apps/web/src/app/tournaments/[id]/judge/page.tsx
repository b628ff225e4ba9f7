import type { ReactNode } from 'react';
import { preloadList } from '../../../../api/server.js';
import { requireAccount } from '../../../../features/accounts/index.js';
import { WithTournament, LookUp, loadView, titled } from '../../../../features/hall/index.js';
import { lookUpsOf, tournamentPath } from '../../../../features/tournaments/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('judge');

export default async function JudgePage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id, may, staff } = await loadView(props, 'round');
  const { playerId } = await requireAccount(`${tournamentPath(id)}/judge`);
  const onStaff = may.keepDesk || staff.referees.includes(playerId);
  if (onStaff) await preloadList(lookUpsOf(id));
  return (
    <WithTournament id={id} messages={['judge']}>
      <LookUp showsLog={onStaff} />
    </WithTournament>
  );
}
