import {
  BOARD_SIZE,
  indexOfSquare,
  squareAt,
  tileAt,
  type Board as Position,
  type PlacedTile,
  type Square,
  type TileSet,
} from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './board.module.css';
import type { Cursor } from './laying.js';
import type { ScoreTag } from './score-tag.js';
import { BoardSquare } from './square.js';
import { wordsOnBoard } from './words-on-board.js';

const LINES = Array.from({ length: BOARD_SIZE }, (_, line) => line);

export interface BoardProps {
  /** 225 characters. For a `Game`, that is `game.board.join('')`. */
  board: Position;
  tileSet: TileSet;
  /** The squares of the latest play. */
  last?: readonly Square[];
  /** Tiles that are not part of the position: being laid, or suggested. */
  pending?: readonly PlacedTile[];
  /** Squares whose tiles are in error. */
  faulty?: readonly Square[];
  /** A score to pin on a square. */
  tag?: ScoreTag;
  /** Makes the board take taps and keys. `useLaying` provides it. */
  input?: { cursor: Cursor | null; handlers: ComponentProps<'div'> };
}

/** A square board as wide as its parent. */
export function Board({
  board,
  tileSet,
  last = [],
  pending = [],
  faulty = [],
  tag,
  input,
}: BoardProps): ReactNode {
  const t = useTranslations('board');
  const id = useId();
  const cursor = input?.cursor;
  const describe = (): string => {
    const words = wordsOnBoard(board, tileSet).join(', ');
    return words ? t('boardWith', { words }) : t('emptyBoard');
  };
  const role = input
    ? {
        ...input.handlers,
        role: 'grid',
        tabIndex: 0,
        'aria-label': t('board'),
        'aria-activedescendant': cursor ? id + squareAt(cursor.index) : undefined,
      }
    : { role: 'img', 'aria-label': describe() };

  const squareOf = (index: number): ReactNode => {
    const square = squareAt(index);
    const laid = pending.find((tile) => indexOfSquare(tile.square) === index);
    const tile = laid ?? tileAt(board, index, tileSet);
    const mark = laid ? 'pending' : last.includes(square) ? 'last' : undefined;
    return (
      <BoardSquare
        key={index}
        index={index}
        cellId={input && id + square}
        letter={tile?.letter}
        blank={tile?.blank}
        tileSet={tileSet}
        mark={faulty.includes(square) ? 'faulty' : mark}
        cursor={cursor?.index === index ? cursor.direction : undefined}
        tag={tag?.square === square ? tag.text : undefined}
      />
    );
  };

  return (
    <div className={styles.container}>
      <div className={styles.frame}>
        <div className={styles.columns} aria-hidden>
          {LINES.map((column) => (
            <span key={column}>{squareAt(column)[0]}</span>
          ))}
        </div>
        <div className={styles.rows} aria-hidden>
          {LINES.map((row) => (
            <span key={row}>{row + 1}</span>
          ))}
        </div>
        <div className={styles.grid} data-board {...role}>
          {LINES.map((row) => (
            <div key={row} className={styles.row} role={input && 'row'}>
              {LINES.map((column) => squareOf(row * BOARD_SIZE + column))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
