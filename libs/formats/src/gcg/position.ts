import { BOARD_SIZE, EMPTY, type Board, type Direction, type Square } from '@istaka/rules';

/** A column and a row from 0. Unlike a square's index, it can lie past the board's edge. */
export interface Point {
  readonly column: number;
  readonly row: number;
}

export interface Position extends Point {
  readonly direction: Direction;
}

const COLUMN_A = 'A'.charCodeAt(0);

/** The row first is across, and the column first is down. */
export function parsePosition(text: string): Position | null {
  // A Turkish keyboard gives column I as İ or ı.
  const name = text.replace('İ', 'I').toUpperCase();
  const [, row, column] = /^(\d{1,2})([A-Z])$/.exec(name) ?? [];
  if (row && column) return { ...pointOf(column + row), direction: 'across' };
  return /^[A-Z]\d{1,2}$/.test(name) ? { ...pointOf(name), direction: 'down' } : null;
}

export function formatPosition(position: Position): string {
  const square = squareOf(position);
  return position.direction === 'down' ? square : square.slice(1) + square.charAt(0);
}

export function pointOf(square: Square): Point {
  return { column: square.charCodeAt(0) - COLUMN_A, row: Number(square.slice(1)) - 1 };
}

export function squareOf({ column, row }: Point): Square {
  return String.fromCharCode(COLUMN_A + column) + String(row + 1);
}

export function advance(position: Position, steps: number): Position {
  return position.direction === 'across'
    ? { ...position, column: position.column + steps }
    : { ...position, row: position.row + steps };
}

/** The mark on a square, or null where it is empty or off the board. */
export function markAt(board: Board, { column, row }: Point): string | null {
  if (column < 0 || column >= BOARD_SIZE) return null;
  const mark = board[row * BOARD_SIZE + column] ?? EMPTY;
  return mark === EMPTY ? null : mark;
}
