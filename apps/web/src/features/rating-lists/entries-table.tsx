import type { ListEntry } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Subline } from '../../ui/subline.js';
import { Table, type Column } from '../../ui/table.js';
import { useAccount } from '../accounts/index.js';
import { dotted, marksOf, PlayerLink } from '../players/index.js';
import { Change, Rating } from '../rankings/index.js';

const isCorrected = ({ correction }: ListEntry): boolean => Math.abs(correction ?? 0) >= 0.5;

/** `isCompared` adds how each player stood on the earlier list. */
export function EntriesTable({
  entries,
  isCompared,
}: {
  entries: readonly ListEntry[];
  isCompared: boolean;
}): ReactNode {
  const t = useTranslations('ratingLists.columns');
  const format = useFormatter();
  const me = useAccount()?.playerId;
  const correction = (entry: ListEntry): ReactNode =>
    isCorrected(entry) && <Change value={entry.correction ?? 0} />;
  const columns: Column<ListEntry>[] = [
    { header: t('rank'), numeric: true, cell: ({ rank }) => rank },
    {
      header: t('player'),
      cell: (entry) => (
        <>
          <PlayerLink id={entry.playerId} name={entry.displayName} />
          <small className="muted wide-only"> {marksOf(entry)}</small>
          <Subline narrowOnly>
            {dotted(marksOf(entry), t('played', { games: entry.games }))}
          </Subline>
          {isCorrected(entry) && (
            <Subline narrowOnly>
              {t('correction')} {correction(entry)}
            </Subline>
          )}
        </>
      ),
    },
    { header: t('games'), numeric: true, wideOnly: true, cell: (row) => format.number(row.games) },
    {
      header: t('rating'),
      numeric: true,
      cell: ({ rating }) => <Rating value={rating} provisional={false} />,
    },
  ];
  const comparison: Column<ListEntry>[] = [
    {
      header: t('earlier'),
      numeric: true,
      wideOnly: true,
      cell: ({ earlierRating }) => earlierRating !== null && Math.round(earlierRating),
    },
    {
      header: t('change'),
      numeric: true,
      // Of the rounded ratings, so that the row adds up as it is shown.
      cell: ({ rating, earlierRating }) =>
        earlierRating === null ? (
          t('new')
        ) : (
          <Change value={Math.round(rating) - Math.round(earlierRating)} />
        ),
    },
    { header: t('correction'), numeric: true, wideOnly: true, cell: correction },
  ];
  return (
    <Table
      label={t('title')}
      items={entries}
      keyOf={({ playerId }) => playerId}
      highlights={({ playerId }) => playerId === me}
      columns={isCompared ? [...columns, ...comparison] : columns}
    />
  );
}
