'use client';

import type { ListedGame } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import type { List } from '../../api/resource.js';
import { Thumbnail } from '../../board/thumbnail.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { nameOf } from '../players/index.js';
import styles from './game-list.module.css';
import { gamePath } from './queries.js';
import { StatusBadge } from './status-badge.js';

function GameCard({ game }: { game: ListedGame }): ReactNode {
  const t = useTranslations('games');
  return (
    <Link href={gamePath(game.id)} className={styles.game}>
      {game.kind !== 'score-only' && <Thumbnail board={game.board.join('')} />}
      <span className={styles.summary}>
        {game.seats.map(({ playerId, score, place }) => (
          <span key={playerId} className={styles.seat} data-won={place === 1 || undefined}>
            <span>{nameOf(game.names, playerId)}</span>
            {game.status !== 'waiting' && <span>{score}</span>}
          </span>
        ))}
        <span className={styles.about}>
          <Time value={game.ending?.playedOn ?? game.createdAt} to="day" />
          {!game.rated && <span>{t(game.copyOf ? 'copy' : 'unrated')}</span>}
          {game.status !== 'settled' && <StatusBadge status={game.status} />}
        </span>
      </span>
    </Link>
  );
}

/** Needs the `games` messages. */
export function GameCards({ games }: { games: readonly ListedGame[] }): ReactNode {
  return (
    <ul className={styles.games}>
      {games.map((game) => (
        <li key={game.id}>
          <GameCard game={game} />
        </li>
      ))}
    </ul>
  );
}

interface GameListProps {
  list: List<ListedGame>;
  empty: string;
  firstPageOnly?: boolean;
  refetchInterval?: number;
}

/** Needs the `games` messages. */
export function GameList({ list, refetchInterval, ...paging }: GameListProps): ReactNode {
  // Games move on, so a list that is shown again is read again.
  const result = useList(list, { refetchInterval, staleTime: 2_000 });
  return (
    <Paged list={result} {...paging}>
      {(items) => <GameCards games={items} />}
    </Paged>
  );
}
