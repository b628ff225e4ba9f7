import { BOARD_SIZE, premiumAt } from '@istaka/rules';

/**
 * Every square is two cells, one in its row and one in its column, so that a play in either
 * direction walks through neighbouring numbers. An edge cell lies between one line and the next.
 */
export type Cell = number;

/** The 15 rows, then the 15 columns. */
export const LINES = 2 * BOARD_SIZE;
const STRIDE = BOARD_SIZE + 1;
export const CELLS = LINES * STRIDE + 1;

export const cellAt = (line: number, position: number): Cell => line * STRIDE + position + 1;
export const lineOf = (cell: Cell): number => cell >> 4;
export const positionOf = (cell: Cell): number => (cell & 15) - 1;
export const isEdge = (cell: Cell): boolean => (cell & 15) === 0;
export const isColumn = (line: number): boolean => line >= BOARD_SIZE;

export function squareIndexOf(cell: Cell): number {
  const line = lineOf(cell);
  return isColumn(line)
    ? positionOf(cell) * BOARD_SIZE + line - BOARD_SIZE
    : line * BOARD_SIZE + positionOf(cell);
}

function byCell(valueOf: (cell: Cell) => number): Int16Array {
  return Int16Array.from({ length: CELLS }, (_, cell) => (isEdge(cell) ? 0 : valueOf(cell)));
}

/** The same square, in the line that crosses. */
export const TWINS = byCell((cell) =>
  isColumn(lineOf(cell))
    ? cellAt(positionOf(cell), lineOf(cell) - BOARD_SIZE)
    : cellAt(BOARD_SIZE + positionOf(cell), lineOf(cell)),
);
export const LETTER_PREMIUMS = byCell((cell) => premiumAt(squareIndexOf(cell)).letter);
export const WORD_PREMIUMS = byCell((cell) => premiumAt(squareIndexOf(cell)).word);
