import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';
import { Notice } from '../../ui/notice.js';
import { TableGameLink, hallTable } from '../tournaments/index.js';
import { useRound, useShown } from './context.js';
import { viewOf } from './view.js';

/** Where the visitor plays now: their table in the hall, or their game online. */
export function MyTable(): ReactNode {
  const { me, status } = useShown().tournament;
  return me !== null && status === 'running' && <TableOf me={me} />;
}

function TableOf({ me }: { me: number }): ReactNode {
  const t = useTranslations('hall.mine');
  const format = useFormatter();
  const { tournament, nameOf } = useShown();
  const paired = useRound(viewOf(tournament, {}), me).data;
  if (!paired) return null;
  const { division, round, tables, byes } = paired;
  if (byes.some(({ entrant }) => entrant === me)) return <Notice>{t('bye', { round })}</Notice>;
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
