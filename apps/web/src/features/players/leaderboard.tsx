'use client';

import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { useAccount } from '../accounts/session.js';
import { PlayerLink } from './player-link.js';
import { leaderboard } from './queries.js';

/** With `top`, only that many rows. */
export function Leaderboard({ top }: { top?: number }): ReactNode {
  const t = useTranslations('players');
  const format = useFormatter();
  const me = useAccount()?.playerId;
  return (
    <Paged
      list={useList(leaderboard(top))}
      empty={t('nobodyRated')}
      firstPageOnly={top !== undefined}
    >
      {(rows) => (
        <Table
          label={t('leaderboard')}
          items={rows}
          keyOf={({ playerId }) => playerId}
          highlights={({ playerId }) => playerId === me}
          columns={[
            { header: t('rank'), numeric: true, cell: ({ rank }) => rank },
            {
              header: t('player'),
              cell: ({ playerId, displayName }) => <PlayerLink id={playerId} name={displayName} />,
            },
            {
              header: t('rating'),
              numeric: true,
              cell: ({ rating }) => <strong>{Math.round(rating)}</strong>,
            },
            { header: t('games'), numeric: true, cell: ({ games }) => format.number(games) },
          ]}
        />
      )}
    </Paged>
  );
}
