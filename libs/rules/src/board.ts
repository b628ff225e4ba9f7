import { BLANK, type Tile, type TileSet } from './tiles.js';

export const BOARD_SIZE = 15;
export const EMPTY = '.';

/** A square's name: column A–O, then row 1–15, as in `H8`. */
export type Square = string;
export const SQUARE_PATTERN = /^[A-O](1[0-5]|[1-9])$/;

/** 225 characters, row by row: `.` is empty, and a blank is its letter in lower case. */
export type Board = string;
export const EMPTY_BOARD: Board = EMPTY.repeat(BOARD_SIZE * BOARD_SIZE);

export interface PlacedTile {
  readonly square: Square;
  /** Upper case, also for a blank. */
  readonly letter: string;
  readonly blank: boolean;
}

export interface Premium {
  readonly letter: number;
  readonly word: number;
}

const UPPER_HALF = [
  'T..d...T...d..T',
  '.D...t...t...D.',
  '..D...d.d...D..',
  'd..D...d...D..d',
  '....D.....D....',
  '.t...t...t...t.',
  '..d...d.d...d..',
];
const MIDDLE_ROW = 'T..d...D...d..T';
const PLAIN: Premium = { letter: 1, word: 1 };
const PREMIUM_MARKS: Readonly<Record<string, Premium>> = {
  d: { letter: 2, word: 1 },
  t: { letter: 3, word: 1 },
  D: { letter: 1, word: 2 },
  T: { letter: 1, word: 3 },
};
const PREMIUMS = [...[...UPPER_HALF, MIDDLE_ROW, ...UPPER_HALF.toReversed()].join('')].map(
  (mark) => PREMIUM_MARKS[mark] ?? PLAIN,
);

export function premiumAt(index: number): Premium {
  return PREMIUMS[index] ?? PLAIN;
}

const COLUMN_A = 'A'.charCodeAt(0);

export function indexOfSquare(square: Square): number {
  return (Number(square.slice(1)) - 1) * BOARD_SIZE + square.charCodeAt(0) - COLUMN_A;
}

export function squareAt(index: number): Square {
  return String.fromCharCode(COLUMN_A + columnOf(index)) + String(rowOf(index) + 1);
}

export function rowOf(index: number): number {
  return Math.floor(index / BOARD_SIZE);
}

export function columnOf(index: number): number {
  return index % BOARD_SIZE;
}

export const CENTRE = indexOfSquare('H8');

export function isOccupied(board: Board, index: number): boolean {
  return (board[index] ?? EMPTY) !== EMPTY;
}

export function tileAt(board: Board, index: number, tileSet: TileSet): PlacedTile | null {
  const mark = board[index] ?? EMPTY;
  if (mark === EMPTY) return null;
  const blankLetter = tileSet.alphabet[tileSet.lowerCase.indexOf(mark)];
  return { square: squareAt(index), letter: blankLetter ?? mark, blank: blankLetter !== undefined };
}

/** How a tile is written on a board and in a game file. */
export function markOf(tile: Omit<PlacedTile, 'square'>, tileSet: TileSet): string {
  if (!tile.blank) return tile.letter;
  return tileSet.lowerCase[tileSet.alphabet.indexOf(tile.letter)] ?? tile.letter;
}

export function layTiles(board: Board, tiles: readonly PlacedTile[], tileSet: TileSet): Board {
  return tiles.reduce((laid, tile) => {
    const index = indexOfSquare(tile.square);
    return laid.slice(0, index) + markOf(tile, tileSet) + laid.slice(index + 1);
  }, board);
}

/** The tiles as they stood on the rack. */
export function rackTilesOf(tiles: readonly PlacedTile[]): Tile[] {
  return tiles.map((tile) => (tile.blank ? BLANK : tile.letter));
}

const ROW_STARTS = Array.from({ length: BOARD_SIZE }, (_, row) => row * BOARD_SIZE);

export function boardRows(board: Board): string[] {
  return ROW_STARTS.map((start) => board.slice(start, start + BOARD_SIZE));
}
