import type { ReactNode } from 'react';
import { preloadList } from '../../../../api/server.js';
import { requireAccount } from '../../../../features/accounts/server-session.js';
import { WithTournament } from '../../../../features/hall/framed.js';
import { LookUp } from '../../../../features/hall/look-up.js';
import { loadView, titled } from '../../../../features/hall/server-view.js';
import { lookUpsOf, tournamentPath } from '../../../../features/tournaments/queries.js';
import type { PageProps } from '../../../../shell/page-props.js';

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
