// A list whose words stand in one column, beside counts or definitions.
import { isPlayableShape, toTileLetters } from './text.js';
import { COMMENT, WORD_HEADINGS, holdsForMost, sampleOf, type Entry } from './word-list-entry.js';
import { breaksIn, failure, type WordListFailure } from './word-list-failure.js';

export interface Columns {
  readonly separator: string;
  /** The column of the words, from 0. */
  readonly words: number;
  /** The line of the headings, or 0. */
  readonly headings: number;
}

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/** Each with the rows that it takes to show a table: commas and semicolons occur in phrases too. */
const SEPARATORS = Object.entries({ '\t': 1, ';': 3, '|': 3, ',': 3 });
const MOST_CELLS = 100;
const NUMBER = /^[-+%]?\d[\d\s.,%]*$/;
const HEADINGS = new Set(
  WORD_HEADINGS.flatMap((each) => [each, each.toUpperCase()]).map(toTileLetters),
);

/**
 * A cell is quoted only if its closing quote ends it. A CSV parser would take a definition that
 * merely opens with a quotation to run on, and swallow the words below it.
 */
function* rowsOf(text: string, separator: string): Generator<Row> {
  const end = `[${separator}\\r\\n]|$`;
  const quoted = `"([^"]*(?:""[^"]*){0,1000})" *`;
  const pattern = new RegExp(`(?: *${quoted}|([^${separator}\\r\\n]*))(${end})`, 'g');
  let cells: string[] = [];
  let [line, counted] = [1, 0];
  for (const { 1: inQuotes, 2: bare = '', 3: ending, index } of text.matchAll(pattern)) {
    if (cells.length === 0) {
      line += breaksIn(text, counted, index);
      counted = index;
    }
    if (cells.length < MOST_CELLS) cells.push((inQuotes ?? bare).trim());
    if (ending === separator) continue;
    if (cells.some(Boolean)) yield { cells, line };
    cells = [];
  }
}

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const isComment = (row: Row): boolean => COMMENT.test(row.cells[0] ?? '') && row.cells[0] !== '#';
const isWord = (cell: string): boolean => isPlayableShape(toTileLetters(cell));
const namesWords = (cell: string): boolean => HEADINGS.has(toTileLetters(cell));

/** Null if the text is no table. */
export function findColumns(text: string): Columns | WordListFailure | null {
  for (const [separator, fewestRows] of SEPARATORS) {
    if (!text.includes(separator)) continue;
    const sample = sampleOf(rowsOf(text, separator), (row) => !isComment(row));
    // A stray tab around a word makes no table, but a spreadsheet's empty column does.
    const isSplit = (row: Row): boolean =>
      (separator === '\t' ? filled(row) : row.cells).length > 1;
    const rows = sample.filter(isSplit);
    if (rows.length >= fewestRows && holdsForMost(sample, isSplit))
      return columnsOf(rows, separator);
  }
  return null;
}

function columnsOf(rows: readonly Row[], separator: string): Columns | WordListFailure {
  const headings = findHeadings(rows);
  const named = headings?.cells.findIndex(namesWords) ?? -1;
  if (headings && named >= 0) return { separator, words: named, headings: headings.line };

  // Two words with a tab between them are a word and its synonym. More could all be entries.
  const fewestWords = separator === '\t' ? 3 : 2;
  const isAllWords = (row: Row): boolean =>
    filled(row).length >= fewestWords && filled(row).every(isWord);
  const doubtful = rows.find(isAllWords);
  if (doubtful && holdsForMost(rows, isAllWords)) {
    const found = `Several words share a line ("${filled(doubtful).slice(0, 3).join('", "')}")`;
    const fix = 'Put one word on each line, or head the column of words with "kelime".';
    return failure(
      'several-columns',
      doubtful.line,
      `${found}, so it is unclear which are meant. ${fix}`,
    );
  }
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const words = Array.from({ length: width }).findIndex((_, at) =>
    holdsForMost(rows, ({ cells }) => /\p{L}/u.test(cells[at] ?? '')),
  );
  return { separator, words: Math.max(words, 0), headings: headings?.line ?? 0 };
}

/** The first full row, if it names the words' column or has text above a column of numbers. */
function findHeadings(rows: readonly Row[]): Row | undefined {
  const [first, ...rest] = rows.filter((row) => filled(row).length > 1);
  if (!first || filled(first).some((cell) => NUMBER.test(cell))) return undefined;
  // KELİME and MADDE are words too, but a definition is longer than a heading.
  const isShort = first.cells.every((cell) => cell.split(' ', 3).length < 3);
  const headsNumbers = first.cells.some(
    (cell, at) => cell !== '' && holdsForMost(rest, ({ cells }) => NUMBER.test(cells[at] ?? '')),
  );
  if (first.cells.some(namesWords)) return headsNumbers || isShort ? first : undefined;
  if (!headsNumbers) return undefined;
  // A row that groups the columns may stand above the one that names them.
  return rest[0]?.cells.some(namesWords) ? (findHeadings(rest) ?? first) : first;
}

export function* columnEntries(text: string, columns: Columns): Generator<Entry> {
  for (const row of rowsOf(text, columns.separator)) {
    const { line } = row;
    const entry = row.cells[columns.words];
    if (!entry || line <= columns.headings || isComment(row)) {
      yield { entry: filled(row).join(' '), line, leftOut: 'not-an-entry' };
    } else {
      yield filled(row).length > 1 ? { entry, line, annotation: 'other-columns' } : { entry, line };
    }
  }
}
