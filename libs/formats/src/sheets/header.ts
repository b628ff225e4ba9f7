import { searchKey } from '@istaka/lexicon';
import { isBlank, type Cell, type Grid } from './grid.js';

type Cells = readonly (Cell | undefined)[];

export interface Layout {
  /** The column that each cell would name, if its row were the header. */
  columnsOf(cells: Cells): readonly (string | undefined)[];
  readonly required: readonly string[];
  /** For a required column, another that will do in its place. */
  readonly standIns?: Readonly<Record<string, string>>;
}

export interface Header {
  readonly grid: Grid;
  readonly line: number;
  readonly cells: Cells;
  readonly columns: Map<string, number>;
  readonly missing: string[];
  readonly repeated: string[];
}

const ROWS_SEARCHED = 30;
const LONGEST_HEADING = 60;

/** The row near the top that looks most like the header, below whatever title there is. */
export function headerOf(grid: Grid, layout: Layout): Header | undefined {
  const candidates: Header[] = [];
  grid.each((cells, line) => {
    if (cells.every(isBlank)) return true;
    const columns = new Map<string, number>();
    const repeated: string[] = [];
    layout.columnsOf(cells).forEach((column, at) => {
      if (column === undefined) return;
      if (columns.has(column)) repeated.push(column);
      columns.set(column, at);
    });
    const missing = layout.required.filter(
      (column) => !columns.has(column) && !columns.has(layout.standIns?.[column] ?? column),
    );
    candidates.push({ grid, line, cells, columns, missing, repeated });
    return missing.length > 0 && candidates.length < ROWS_SEARCHED;
  });
  return candidates.sort(byLikeness)[0];
}

export function byLikeness(a: Header, b: Header): number {
  return a.missing.length - b.missing.length || b.columns.size - a.columns.size;
}

/** From each column's other headings, in lower case and without accents or spaces. */
export function byHeadings(
  headings: Readonly<Record<string, readonly string[]>>,
): Layout['columnsOf'] {
  const columnOf = new Map(
    Object.entries(headings).flatMap(([column, others]) =>
      [column, ...others].map((heading) => [heading, column]),
    ),
  );
  return (cells) => cells.map((cell) => columnOf.get(headingKey(cell)));
}

export function headingKey(cell: Cell | undefined): string {
  if (typeof cell !== 'string' || cell.trim().length > LONGEST_HEADING) return '';
  return searchKey(cell).replace(/[^a-z\d]/g, '');
}
