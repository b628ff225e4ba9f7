'use client';

import { EMPTY_BOARD, layTiles, squareAt, TILE_SETS, TURKISH, CENTRE } from '@istaka/rules';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Board } from '../../board/board.js';
import { Link } from '../../ui/link.js';
import { gamePath } from '../games/index.js';
import { nameOf } from '../players/index.js';
import styles from './home.module.css';
import { home } from './queries.js';

const NAME = [...'ISTAKA'].map((letter, at) => ({
  letter,
  blank: false,
  square: squareAt(CENTRE - 2 + at),
}));

/** The latest finished game, or one word until there is one. */
export function Showcase(): ReactNode {
  const game = useResource(home).data?.games.find(({ status }) => status === 'settled');
  if (!game) return <Board board={layTiles(EMPTY_BOARD, NAME, TURKISH)} tileSet={TURKISH} />;
  return (
    <Link href={gamePath(game.id)} className={styles.showcase}>
      <Board board={game.board.join('')} tileSet={TILE_SETS[game.tileSet]} />
      <small>
        {game.seats
          .map(({ playerId, score }) => `${nameOf(game.names, playerId)} ${score}`)
          .join(' · ')}
      </small>
    </Link>
  );
}
