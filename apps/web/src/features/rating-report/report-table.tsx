import type { RatingReportRow } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Subline } from '../../ui/subline.js';
import { Table } from '../../ui/table.js';
import { useAccount } from '../accounts/index.js';
import { namesApart, PlayerLink } from '../players/index.js';
import { Change, Rating } from '../rankings/index.js';

/** On a phone these go in a line under the row. */
const WIDE = ['games', 'points', 'expected', 'performance'] as const;

export function ReportTable({ rows }: { rows: readonly RatingReportRow[] }): ReactNode {
  const t = useTranslations('ratingReport');
  const format = useFormatter();
  const me = useAccount()?.playerId;
  const nameOf = namesApart(rows);
  const figures = (row: RatingReportRow): Record<(typeof WIDE)[number], string> => ({
    games: format.number(row.games),
    points: format.number(row.points, { maximumFractionDigits: 2 }),
    expected: format.number(row.expected, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    performance: String(Math.round(row.performance)),
  });
  const player = (row: RatingReportRow): ReactNode => (
    <>
      <PlayerLink id={row.playerId} name={nameOf(row)} />
      {row.otherGames > 0 && <Subline>{t('otherGames', { games: row.otherGames })}</Subline>}
    </>
  );
  return (
    <Table
      label={t('title')}
      items={rows}
      keyOf={({ playerId }) => playerId}
      highlights={({ playerId }) => playerId === me}
      narrowNote={(row) => <small className="muted">{t('line', figures(row))}</small>}
      columns={[
        { header: t('player'), cell: player },
        ...WIDE.map((figure) => ({
          header: t(figure),
          numeric: true,
          wideOnly: true,
          cell: (row: RatingReportRow) => figures(row)[figure],
        })),
        { header: t('old'), numeric: true, cell: ({ oldRating }) => Math.round(oldRating) },
        {
          header: t('new'),
          numeric: true,
          cell: ({ newRating }) => <Rating value={newRating} provisional={false} />,
        },
        {
          header: t('change'),
          numeric: true,
          cell: (row) => <Change value={row.change} digits={1} />,
        },
      ]}
    />
  );
}
