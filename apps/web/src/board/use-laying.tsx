import {
  BLANK,
  indexOfSquare,
  scorePlay,
  shapeFault,
  type Board,
  type PlacedTile,
  type ScoredPlay,
  type ShapeCode,
  type Tile as RackTile,
  type TileSet,
} from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Dialog } from '../ui/dialog.js';
import type { BoardProps } from './board.js';
import { pressKey, tapSlot, tapSquare, typeLetter, undo } from './laying-input.js';
import {
  follow,
  laidAt,
  nameBlank,
  put,
  recall,
  reorder,
  startLaying,
  takeBack,
  type Laying,
} from './laying.js';
import { LetterPad } from './letter-pad.js';
import type { RackProps } from './rack.js';
import styles from './rack.module.css';
import { tagBeside } from './score-tag.js';
import { Tile } from './tile.js';
import { useTileDrag } from './use-tile-drag.js';

interface LayingOptions {
  readonly board: Board;
  readonly tileSet: TileSet;
  /** Null lets any letter be typed, or tapped on a `LetterPad`. */
  readonly rack: readonly RackTile[] | null;
  /** Enter was pressed on the board. */
  readonly onEnter?: (tiles: readonly PlacedTile[]) => void;
}

export interface TileLaying {
  readonly tiles: readonly PlacedTile[];
  /** Once a tile is laid, one of these two is set. */
  readonly fault: ShapeCode | null;
  readonly play: ScoredPlay | null;
  readonly boardProps: BoardProps;
  readonly rackProps: RackProps;
  /** Render this anywhere: the dragged tile, and the question of a blank's letter. */
  readonly overlay: ReactNode;
  readonly type: (letter: string, asBlank?: boolean) => void;
  readonly undo: () => void;
  readonly recall: () => void;
  readonly shuffle: () => void;
}

/** Laying tiles by drag, tap and keyboard. */
export function useLaying({ board, tileSet, rack, onEnter }: LayingOptions): TileLaying {
  const t = useTranslations('board');
  const [laying, change] = useState(() => startLaying(board, tileSet, rack));
  const position = board + (rack?.join('') ?? '-');
  const [followed, setFollowed] = useState(position);
  if (followed !== position) {
    setFollowed(position);
    change({ ...follow(laying, board, rack), tileSet });
  }
  const { dragged, grab, carry } = useTileDrag((id, target) =>
    change((now) => drop(now, id, target)),
  );

  const tiles = laying.laid
    .map(({ slot, ...tile }) => tile)
    .filter(({ letter }) => letter !== BLANK);
  const fault = tiles.length > 0 ? shapeFault(board, tiles) : null;
  const play = tiles.length > 0 && !fault ? scorePlay(board, tiles, tileSet) : null;
  const slots = laying.slots ?? [];
  const carried = slots.find(({ id }) => id === dragged);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    const next = pressKey(laying, event.key, event.shiftKey);
    if (next) change(next);
    if (event.key === 'Enter') onEnter?.(tiles);
    if (next || event.key === 'Enter') event.preventDefault();
  };

  return {
    tiles,
    fault,
    play,
    boardProps: {
      board,
      tileSet,
      pending: laying.laid,
      tag: tagBeside(play, laying.cursor?.index),
      input: {
        cursor: laying.cursor,
        handlers: {
          onKeyDown,
          onClick: ({ target }) => {
            const index = squareUnder(target);
            if (index !== null) change(tapSquare(laying, index));
          },
          onPointerDown: (event) => {
            const index = squareUnder(event.target);
            const slot = index === null ? null : laidAt(laying, index)?.slot;
            if (typeof slot === 'number') grab(slot, event);
          },
        },
      },
    },
    rackProps: {
      slots,
      tileSet,
      selected: laying.selected === null ? [] : [laying.selected],
      away: [dragged, ...laying.laid.map(({ slot }) => slot)].filter((id) => id !== null),
      onPick: (id) => change(tapSlot(laying, id)),
      onGrab: grab,
    },
    overlay: (
      <>
        {carried && (
          <div ref={carry} className={styles.ghost}>
            <Tile letter={carried.tile} tileSet={tileSet} />
          </div>
        )}
        {tiles.length < laying.laid.length && (
          <Dialog title={t('chooseLetter')} onClose={() => change(nameBlank(laying, null))}>
            <LetterPad
              tileSet={tileSet}
              blank
              onPick={(letter) => change(nameBlank(laying, letter))}
            />
          </Dialog>
        )}
      </>
    ),
    type: (letter, asBlank = false) => change((now) => typeLetter(now, letter, asBlank)),
    undo: () => change(undo),
    recall: () => change(recall),
    shuffle: () => change({ ...laying, slots: laying.slots && shuffled(laying.slots) }),
  };
}

function attributeAround(target: EventTarget | null, name: string): string | null {
  return target instanceof Element
    ? (target.closest(`[${name}]`)?.getAttribute(name) ?? null)
    : null;
}

function squareUnder(target: EventTarget | null): number | null {
  const square = attributeAround(target, 'data-square');
  return square ? indexOfSquare(square) : null;
}

function drop(laying: Laying, id: number, target: Element | null): Laying {
  const index = squareUnder(target);
  if (index !== null) return put(laying, id, index);
  const slot = attributeAround(target, 'data-slot');
  return slot ? reorder(laying, id, Number(slot)) : takeBack(laying, id);
}

function shuffled<Item>(items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
