import type { AnalysedMove } from '@istaka/contracts';
import {
  TURKISH,
  directionOf,
  indexOfSquare,
  layTiles,
  runThrough,
  tileAt,
  type Board,
} from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { positionOf } from '../replay/index.js';
import styles from './review.module.css';

/** A move on the board that it is made on. */
export interface ShownMove extends AnalysedMove {
  readonly id: string;
  readonly board: Board;
}

export interface Choosing {
  chosen: string | undefined;
  choose: (move: ShownMove) => void;
}

export interface MoveRow extends ShownMove {
  readonly mark: ReactNode;
  readonly played?: boolean;
  readonly figure: string;
}

function MoveName({ move, board }: ShownMove): ReactNode {
  const t = useTranslations('review.moves');
  const boardWords = useTranslations('board');
  if (move.type === 'pass') return t('pass');
  if (move.type === 'exchange') return t('exchange', { tiles: move.tiles.join('') });
  const after = layTiles(board, move.tiles, TURKISH);
  const start = indexOfSquare(move.tiles[0]?.square ?? 'H8');
  const tiles = runThrough(after, start, directionOf(board, move.tiles)).flatMap(
    (index) => tileAt(after, index, TURKISH) ?? [],
  );
  return (
    <>
      <small className="muted">{positionOf(board, move.tiles)}</small>{' '}
      <span className="word">
        {tiles.map(({ square, letter, blank }) =>
          blank ? (
            <abbr key={square} className={styles.blank} title={boardWords('blankAs', { letter })}>
              {letter}
            </abbr>
          ) : (
            letter
          ),
        )}
      </span>
    </>
  );
}

/** Picking one draws it on the board. */
export function MoveRows({
  label,
  figure,
  rows,
  chosen,
  choose,
}: Choosing & { label: string; figure: string; rows: readonly MoveRow[] }): ReactNode {
  const t = useTranslations('review.moves');
  return (
    <div role="group" aria-label={label} className={styles.moves}>
      <div className={styles.columns} aria-hidden>
        <span>{label}</span>
        <span>{t('score')}</span>
        <span>{figure}</span>
      </div>
      {rows.map((row) => (
        <button
          key={row.id}
          type="button"
          aria-pressed={row.id === chosen}
          onClick={() => choose(row)}
        >
          <small className="muted">{row.mark}</small>
          <span>
            <MoveName {...row} />
            {row.played && <small className={styles.played}> {t('played')}</small>}
          </span>
          <span>{row.score}</span>
          <span>{row.figure}</span>
        </button>
      ))}
    </div>
  );
}
