import Papa from 'papaparse';
import type { Cell } from './grid.js';

export type Separator = ',' | ';';

// A spreadsheet that is set to the other separator starts a cell there, whatever the quotes say.
const BEFORE_FORMULA = /(^|[,;])(?=['"\s]*[=+\-@])/g;

/**
 * CSV that a spreadsheet opens as it is: with a byte order mark, and with an apostrophe before text
 * that it would run as a formula. The readers here take that apostrophe off again.
 */
export function writeCsv(
  rows: readonly (readonly (Cell | undefined)[])[],
  separator: Separator = ',',
): string {
  const safe = (cell: Cell = ''): string => {
    if (typeof cell === 'string') return cell.replace(BEFORE_FORMULA, "$1'");
    return separator === ';' ? String(cell).replace('.', ',') : String(cell);
  };
  // So that a reader who must guess the separator finds only one outside quotes.
  const quotes = (cell: unknown): boolean => /[,;\t]/.test(String(cell));
  const cells = rows.map((row) => row.map(safe));
  return `\uFEFF${Papa.unparse(cells, { delimiter: separator, quotes })}\r\n`;
}
