'use client';

import type { ListedGame } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { gamePath, games } from '../games/queries.js';
import { nameOf } from '../players/player-link.js';
import { AmendDialog } from './amend-dialog.js';

export function RecentResults(): ReactNode {
  const t = useTranslations('desk.club');
  const list = useList(games({ kind: 'score-only' }), { refetchInterval: 3_000 });
  const [amended, setAmended] = useState<ListedGame>();
  const worded = ({ seats, names }: ListedGame): string =>
    seats.map(({ playerId, score }) => `${nameOf(names, playerId)} ${score}`).join(' – ');
  return (
    <Card title={t('recent')} flush>
      <Paged list={list} empty={t('none')}>
        {(items) => (
          <Table
            label={t('recent')}
            items={items}
            keyOf={({ id }) => id}
            columns={[
              {
                header: t('playedOn'),
                wideOnly: true,
                cell: (game) => <Time value={game.ending?.playedOn ?? game.createdAt} to="day" />,
              },
              {
                header: t('result'),
                cell: (game) => (
                  <Link href={gamePath(game.id)} className="quiet-link">
                    {worded(game)}
                  </Link>
                ),
              },
              {
                header: <span className="visually-hidden">{t('amend')}</span>,
                numeric: true,
                cell: (game) =>
                  game.status === 'void' ? (
                    t('void')
                  ) : (
                    <Button
                      size="small"
                      aria-label={`${t('amend')}: ${worded(game)}`}
                      onClick={() => setAmended(game)}
                    >
                      {t('amend')}
                    </Button>
                  ),
              },
            ]}
          />
        )}
      </Paged>
      {amended && (
        <AmendDialog
          gameId={amended.id}
          names={amended.seats.map(({ playerId }) => nameOf(amended.names, playerId))}
          initial={amended.seats.map(({ score }) => score)}
          refreshes={['/tournaments']}
          onClose={() => setAmended(undefined)}
        />
      )}
    </Card>
  );
}
