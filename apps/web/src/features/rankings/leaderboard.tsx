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
import { dotted, marksOf, PlayerLink } from '../players/index.js';
import { leaderboard } from './queries.js';
import { Change, Rating } from './rating.js';

export function Leaderboard({ filters }: { filters: LeaderboardFilter }): ReactNode {
  const t = useTranslations('rankings');
  const format = useFormatter();
  const me = useAccount()?.playerId;
  const list = useList(leaderboard(filters));
  const player = (row: LeaderboardRow): ReactNode => {
    const { playerId, games, winRate } = row;
    const marks = marksOf(row);
    return (
      <>
        <PlayerLink id={playerId} name={row.displayName} />
        {row.title && (
          <>
            {' '}
            <Badge>{row.title}</Badge>
          </>
        )}
        {marks && <small className="muted wide-only"> {marks}</small>}
        <Subline narrowOnly>{dotted(marks, t('record', { games, winRate }))}</Subline>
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
    <Paged list={list} empty={t(isFiltered ? 'nobodyMatches' : 'nobodyRated')}>
      {(rows) => (
        <Table
          label={t('leaderboard')}
          items={rows}
          keyOf={({ playerId }) => playerId}
          highlights={({ playerId }) => playerId === me}
          columns={columns}
        />
      )}
    </Paged>
  );
}
