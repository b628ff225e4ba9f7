import type { ListedGame } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { ListResult } from '../../api/hooks.js';
import type { Subtree } from '../../api/query-options.js';
import { Button } from '../../ui/button.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { Time } from '../../ui/time.js';
import { gamePath } from '../games/index.js';
import { nameOf } from '../players/index.js';
import { AmendDialog } from './amend-dialog.js';

interface AmendableResultsProps {
  list: ListResult<ListedGame>;
  label: string;
  empty: string;
  refreshes: readonly Subtree[];
}

/** Results without moves, each with its button to amend. Needs `desk` and `rulings`. */
export function AmendableResults({
  list,
  label,
  empty,
  refreshes,
}: AmendableResultsProps): ReactNode {
  const t = useTranslations('desk.club');
  const [amended, setAmended] = useState<ListedGame>();
  const dayOf = (game: ListedGame): ReactNode => (
    <Time value={game.ending?.playedOn ?? game.createdAt} to="day" />
  );
  const worded = ({ seats, names }: ListedGame): string =>
    seats.map(({ playerId, score }) => `${nameOf(names, playerId)} ${score}`).join(' – ');
  return (
    <>
      <Paged list={list} empty={empty}>
        {(items) => (
          <Table
            label={label}
            items={items}
            keyOf={({ id }) => id}
            columns={[
              {
                header: t('playedOn'),
                wideOnly: true,
                cell: dayOf,
              },
              {
                header: t('result'),
                cell: (game) => (
                  <>
                    <Link href={gamePath(game.id)} className="quiet-link">
                      {worded(game)}
                    </Link>
                    <div className="narrow-only muted">
                      <small>{dayOf(game)}</small>
                    </div>
                  </>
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
          refreshes={refreshes}
          onClose={() => setAmended(undefined)}
        />
      )}
    </>
  );
}
