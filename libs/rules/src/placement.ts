import {
  BOARD_SIZE,
  CENTRE,
  EMPTY_BOARD,
  columnOf,
  indexOfSquare,
  isOccupied,
  rowOf,
  type Board,
  type PlacedTile,
} from './board.js';
import type { ShapeCode } from './outcome.js';

export type Direction = 'across' | 'down';

export function crossing(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}

/** The next square along a direction, or null past the board's edge. */
export function stepFrom(index: number, direction: Direction, sign: 1 | -1): number | null {
  const position = (direction === 'across' ? columnOf(index) : rowOf(index)) + sign;
  if (position < 0 || position >= BOARD_SIZE) return null;
  return index + sign * (direction === 'across' ? 1 : BOARD_SIZE);
}

/** The unbroken run of tiles through a square, in reading order. */
export function runThrough(board: Board, index: number, direction: Direction): number[] {
  const reach = (sign: 1 | -1): number[] => {
    const run: number[] = [];
    let next = stepFrom(index, direction, sign);
    while (next !== null && isOccupied(board, next)) {
      run.push(next);
      next = stepFrom(next, direction, sign);
    }
    return run;
  };
  return [...reach(-1).reverse(), index, ...reach(1)];
}

/** The direction of a play's main word. A single tile reads across if it extends a row. */
export function directionOf(board: Board, tiles: readonly PlacedTile[]): Direction {
  const [first = CENTRE, second] = tiles.map((tile) => indexOfSquare(tile.square));
  if (second !== undefined) return rowOf(first) === rowOf(second) ? 'across' : 'down';
  return runThrough(board, first, 'across').length > 1 ? 'across' : 'down';
}

/** Rules 3 and 4, without the words: what is wrong with where the tiles lie, if anything. */
export function shapeFault(board: Board, tiles: readonly PlacedTile[]): ShapeCode | null {
  const indexes = tiles.map((tile) => indexOfSquare(tile.square)).sort((a, b) => a - b);
  const [first] = indexes;
  if (first === undefined) return 'too-few-tiles';
  if (indexes.some((index, at) => isOccupied(board, index) || index === indexes[at - 1])) {
    return 'square-occupied';
  }

  const inRow = indexes.every((index) => rowOf(index) === rowOf(first));
  const inColumn = indexes.every((index) => columnOf(index) === columnOf(first));
  if (!inRow && !inColumn) return 'not-in-line';

  const stride = inRow ? 1 : BOARD_SIZE;
  for (let index = first; index < Math.max(...indexes); index += stride) {
    if (!indexes.includes(index) && !isOccupied(board, index)) return 'gap-in-word';
  }

  if (board === EMPTY_BOARD) {
    if (!indexes.includes(CENTRE)) return 'centre-not-covered';
    return indexes.length < 2 ? 'too-few-tiles' : null;
  }
  const touches = (index: number): boolean =>
    runThrough(board, index, 'across').length > 1 || runThrough(board, index, 'down').length > 1;
  return indexes.some(touches) ? null : 'not-connected';
}
