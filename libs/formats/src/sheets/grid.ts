/** A workbook tells numbers from text, and its numbers need no guessing at separators. */
export type Cell = string | number;

/** Rows of cells, whatever they were saved as. */
export interface Grid {
  readonly name?: string;
  /** A cell may be missing, as well as empty. The visitor returns false to stop. */
  each(visit: (cells: readonly (Cell | undefined)[], line: number) => boolean): Damage | undefined;
  /** In text, a row that is wider than the header has a separator in one of its cells. */
  readonly isText: boolean;
  /** The same text, split at tabs alone. */
  asLines?(): Grid;
  /** The day that a workbook numbers 0, in days from 1970. */
  readonly epoch: number;
}

export interface Damage {
  readonly code: 'broken-quotes' | 'broken-workbook';
  readonly line: number;
}

export const MOST_COLUMNS = 256;
export const EPOCH_1900 = -25_569;
export const EPOCH_1904 = -24_107;

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}
