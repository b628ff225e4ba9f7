import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';
import { Notice } from '../../ui/notice.js';
import { TableGameLink, hallTable } from '../tournaments/index.js';
import { useRound, useShown } from './context.js';
import { viewOf, type View } from './view.js';

/** Where the visitor plays now. The next round may be paired while their game of this one goes on. */
export function MyTable(): ReactNode {
  const { tournament } = useShown();
  const { me, status } = tournament;
  if (me === null || status !== 'running') return null;
  const { division, round: latest } = viewOf(tournament, {});
  return division.rounds
    .filter(({ number, missingTables }) => number === latest || missingTables.length > 0)
    .map(({ number }) => <TableOf key={number} me={me} view={{ division, round: number }} />);
}

function TableOf({ me, view }: { me: number; view: View }): ReactNode {
  const t = useTranslations('hall.mine');
  const format = useFormatter();
  const { tournament, nameOf } = useShown();
  const paired = useRound(view, me).data;
  if (!paired) return null;
  const { division, round, tables, byes } = paired;
  const isLatest = round === view.division.rounds.length;
  if (isLatest && byes.some(({ entrant }) => entrant === me))
    return <Notice>{t('bye', { round })}</Notice>;
  const table = tables.find(({ seats }) => seats.some(({ entrant }) => entrant === me));
  if (table?.status !== 'awaited') return null;
  const order = table.seats.map(({ entrant }) => entrant);
  const others = format.list(order.filter((each) => each !== me).map(nameOf));
  const path = { id: tournament.id, division, round, table: table.number };
  const game =
    tournament.settings.mode === 'online' && table.gameId ? (
      <ButtonLink size="small" variant="primary" href={`/games/${table.gameId}`}>
        {t('open')}
      </ButtonLink>
    ) : (
      <TableGameLink path={path} gameId={table.gameId}>
        {t('open')}
      </TableGameLink>
    );
  const number = hallTable(tournament.divisions[division - 1], table.number);
  return (
    <Notice action={game}>
      {t('table', { round, table: number, others })} {order[0] === me && t('starts')}
    </Notice>
  );
}
