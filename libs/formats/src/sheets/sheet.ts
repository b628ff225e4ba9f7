import {
  MOST_PROBLEMS,
  problem,
  unreadable,
  type FileProblem,
  type Reading,
  type Unreadable,
} from '../tournament-file/problems.js';
import { textOf, type Source } from '../tournament-file/text.js';
import { csvGrids } from './csv.js';
import { isBlank, type Grid } from './grid.js';
import { byLikeness, headerOf, type Header, type Layout } from './header.js';
import { SheetRow } from './row.js';
import { isWorkbook, workbookGrids } from './workbook.js';

export interface Sheet {
  readonly ok: true;
  readonly header: Header;
  readonly warnings: FileProblem[];
}

/** Finds the separator, or the workbook's sheet, that gives the likeliest header. */
export function openSheet(source: Source, layout: Layout, megabytes: number): Sheet | Unreadable {
  const grids = gridsOf(source, megabytes);
  if ('ok' in grids) return grids;
  const [header, ...others] = grids
    .flatMap((grid) => headerOf(grid, layout) ?? [])
    .sort((a, b) =>
      a.grid.isText
        ? byLikeness(a, b) || b.cells.length - a.cells.length
        : a.missing.length - b.missing.length,
    );
  if (!header) {
    const damage = grids[0]?.each(() => true);
    return unreadable([problem(damage?.line ?? 1, damage?.code ?? 'empty-file', {})]);
  }
  const warnings = others
    .filter(({ grid, missing }) => !grid.isText && missing.length === 0)
    .map(({ grid, line }) => problem(line, 'other-sheet', { value: grid.name ?? '' }));
  return { ok: true, header, warnings };
}

function gridsOf(source: Source, megabytes: number): Grid[] | Unreadable {
  if (isWorkbook(source)) {
    const grids = workbookGrids(source);
    return 'code' in grids ? unreadable([grids]) : grids;
  }
  const text = textOf(source, megabytes);
  return typeof text === 'string' ? csvGrids(text) : text;
}

/** Shows `read` each row below the header. The one `SheetRow` is reused, so it must not be kept. */
export function readRows(
  { header, warnings }: Sheet,
  read: (row: SheetRow) => void,
): Reading<{ readonly count: number }> {
  const { grid, columns, missing, repeated, cells: headings } = header;
  const problems = repeated.map((column) => problem(header.line, 'repeated-column', { column }));
  if (missing.length > 0) {
    problems.push(problem(header.line, 'missing-columns', { column: missing.join(', ') }));
  }
  if (problems.length > 0) return unreadable(problems);

  const row = new SheetRow(columns, grid, problems);
  let count = 0;
  const damage = grid.each((cells, line) => {
    if (line <= header.line || cells.every(isBlank)) return true;
    // Sheets that were joined together repeat their header.
    if (header.line > 0 && headings.every((heading, at) => heading === cells[at])) return true;
    if (
      grid.isText &&
      cells.length > headings.length &&
      !cells.slice(headings.length).every(isBlank)
    ) {
      const facts = { count: cells.length, expected: headings.length };
      problems.push(problem(line, 'too-many-cells', facts));
    } else {
      row.line = line;
      row.cells = cells;
      read(row);
      count++;
    }
    return problems.length < MOST_PROBLEMS;
  });
  if (damage) problems.push(problem(damage.line, damage.code, {}));
  if (problems.length === 0 && count === 0)
    problems.push(problem(header.line || 1, 'empty-file', {}));
  return problems.length > 0 ? unreadable(problems) : { ok: true, count, warnings };
}
