import {
  EMPTY,
  EMPTY_BOARD,
  SQUARE_PATTERN,
  indexOfSquare,
  isOccupied,
  layTiles,
  type Board,
  type PlacedTile,
} from '../board.js';
import { shapeFault } from '../placement.js';
import { RACK_SIZE, type TileSet } from '../tiles.js';
import type { PublicEntry } from './entry.js';
import type { SheetPlacementCode } from './finding.js';

/** The board of a score sheet, with the play that could still come off it. */
export interface SheetBoard {
  readonly board: Board;
  readonly lastPlay: { readonly seat: number; readonly before: Board } | null;
}

export const EMPTY_SHEET_BOARD: SheetBoard = { board: EMPTY_BOARD, lastPlay: null };

/** The table played on after a wrong placement, so whatever can lie on the board does. */
export function boardAfterEntry(
  position: SheetBoard,
  entry: PublicEntry,
  tileSet: TileSet,
): SheetBoard {
  const { board, lastPlay } = position;
  if (entry.kind === 'play') {
    return {
      board: layTiles(board, layableTiles(board, entry.tiles, tileSet), tileSet),
      lastPlay: { seat: entry.seat, before: board },
    };
  }
  if (entry.kind === 'withdrawal' && lastPlay?.seat === entry.seat) {
    return { board: lastPlay.before, lastPlay: null };
  }
  return position;
}

/** The letters of the set that a written play puts on free squares of the board. */
export function layableTiles(
  board: Board,
  tiles: readonly PlacedTile[],
  tileSet: TileSet,
): PlacedTile[] {
  const taken = new Set<string>();
  return tiles.filter(({ square, letter }) => {
    if (!SQUARE_PATTERN.test(square) || !isLetterOf(tileSet, letter)) return false;
    if (taken.has(square) || isOccupied(board, indexOfSquare(square))) return false;
    taken.add(square);
    return true;
  });
}

/**
 * A written play can say what a live one cannot: a square past the edge, such as `P8`, or the
 * letter `.` where it counts on a tile that is not there.
 */
export function writtenPlayFault(
  board: Board,
  tiles: readonly PlacedTile[],
  tileSet: TileSet,
): SheetPlacementCode | null {
  if (tiles.some(({ square }) => !SQUARE_PATTERN.test(square))) return 'off-board';
  if (tiles.some(({ letter }) => letter === EMPTY)) return 'square-empty';
  if (tiles.some(({ letter }) => !isLetterOf(tileSet, letter))) return 'unknown-letter';
  return shapeFault(board, tiles) ?? (tiles.length > RACK_SIZE ? 'too-many-tiles' : null);
}

function isLetterOf(tileSet: TileSet, letter: string): boolean {
  return letter.length === 1 && tileSet.alphabet.includes(letter);
}
