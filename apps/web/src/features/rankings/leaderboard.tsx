'use client';

import type { LeaderboardFilter, LeaderboardRow } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Badge } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Subline } from '../../ui/subline.js';
import { Table, type Column } from '../../ui/table.js';
import { useAccount } from '../accounts/index.js';
import { dotted, marksOf, namesApart, PlayerLink } from '../players/index.js';
import { leaderboard } from './queries.js';
import { Change, Rating } from './rating.js';

/** With `top`, only that many rows, and fewer columns. */
export function Leaderboard({
  top,
  filters = {},
}: {
  top?: number;
  filters?: LeaderboardFilter;
}): ReactNode {
  const t = useTranslations('rankings');
  const format = useFormatter();
  const me = useAccount()?.playerId;
  const list = useList(leaderboard(top ? { limit: top } : filters));
  const nameApart = namesApart(top ? (list.data ?? []) : []);
  const player = (row: LeaderboardRow): ReactNode => {
    const { playerId, games, winRate } = row;
    const marks = marksOf(row);
    return (
      <>
        <PlayerLink id={playerId} name={nameApart(row)} />
        {row.title && (
          <>
            {' '}
            <Badge>{row.title}</Badge>
          </>
        )}
        {!top && (
          <>
            {marks && <small className="muted wide-only"> {marks}</small>}
            <Subline narrowOnly>{dotted(marks, t('record', { games, winRate }))}</Subline>
          </>
        )}
      </>
    );
  };
  const columns: Column<LeaderboardRow>[] = [
    { header: t('rank'), numeric: true, cell: ({ rank }) => rank },
    { header: t('player'), cell: player },
    {
      header: t('rating'),
      numeric: true,
      cell: ({ rating, provisional }) => <Rating value={rating} provisional={provisional} />,
    },
    { header: t('change'), numeric: true, cell: (row) => <Change value={row.recentChange} /> },
  ];
  const record: Column<LeaderboardRow>[] = [
    { header: t('games'), numeric: true, wideOnly: true, cell: (row) => format.number(row.games) },
    {
      header: t('winRate'),
      numeric: true,
      wideOnly: true,
      cell: ({ winRate }) => format.number(winRate, { style: 'percent' }),
    },
  ];
  const isFiltered = Object.values(filters).some(Boolean);
  return (
    <Paged
      list={list}
      empty={t(isFiltered ? 'nobodyMatches' : 'nobodyRated')}
      firstPageOnly={top !== undefined}
    >
      {(rows) => (
        <Table
          label={t('leaderboard')}
          items={rows}
          keyOf={({ playerId }) => playerId}
          highlights={({ playerId }) => playerId === me}
          columns={top ? columns : [...columns, ...record]}
        />
      )}
    </Paged>
  );
}
