import { searchKey } from '@istaka/lexicon';
import { isBlank, type Cell, type Grid } from './grid.js';

export interface Layout {
  /** Each column's other headings, in lower case and without accents or spaces. */
  readonly headings: Readonly<Record<string, readonly string[]>>;
  readonly required: readonly string[];
}

export interface Header {
  readonly grid: Grid;
  readonly line: number;
  readonly cells: readonly (Cell | undefined)[];
  readonly columns: Map<string, number>;
  readonly missing: string[];
  readonly repeated: string[];
}

const ROWS_SEARCHED = 30;
const LONGEST_HEADING = 60;

/** The row near the top that looks most like the header, below whatever title there is. */
export function headerOf(grid: Grid, layout: Layout): Header | undefined {
  const columnOf = new Map(
    Object.entries(layout.headings).flatMap(([column, others]) =>
      [column, ...others].map((heading) => [heading, column]),
    ),
  );
  const candidates: Header[] = [];
  grid.each((cells, line) => {
    if (cells.every(isBlank)) return true;
    const columns = new Map<string, number>();
    const repeated: string[] = [];
    cells.forEach((cell, at) => {
      const column = columnOf.get(headingKey(cell));
      if (column === undefined) return;
      if (columns.has(column)) repeated.push(column);
      columns.set(column, at);
    });
    const missing = layout.required.filter((column) => !columns.has(column));
    candidates.push({ grid, line, cells, columns, missing, repeated });
    return missing.length > 0 && candidates.length < ROWS_SEARCHED;
  });
  return candidates.sort(byLikeness)[0];
}

export function byLikeness(a: Header, b: Header): number {
  return a.missing.length - b.missing.length || b.columns.size - a.columns.size;
}

function headingKey(cell: Cell | undefined): string {
  if (typeof cell !== 'string' || cell.trim().length > LONGEST_HEADING) return '';
  return searchKey(cell).replace(/[^a-z\d]/g, '');
}
