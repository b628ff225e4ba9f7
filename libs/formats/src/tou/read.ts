import { normalForm } from '@istaka/lexicon';
import { tidy } from '../tidy.js';
import { isoDate } from '../sheets/dates.js';
import {
  DEFAULT_DIVISION,
  MOST_RESULTS,
  type ReadingOptions,
  type TournamentReading,
} from '../tournament-file/file.js';
import { latin1Doubts } from '../tournament-file/latin-1.js';
import { divisionFrom, excessOf, type PlayerRow } from '../tournament-file/player-rows.js';
import {
  MOST_PROBLEMS,
  byLine,
  problem,
  unreadable,
  type FileProblem,
} from '../tournament-file/problems.js';
import { textOf, type Source } from '../tournament-file/text.js';
import { openedUp } from './closed-up-rows.js';
import { isHighWordLine, readRow } from './row.js';

const HEADER = /^\*([MN]) ?(\d{1,2})[./-](\d{1,2})[./-](\d{4}|\d\d)(.*)$/s;
const END = /^\*+\s*END\sOF\sFILE/i;

export function readTou(source: Source, options: ReadingOptions = {}): TournamentReading {
  const text = textOf(source, 5, options);
  if (typeof text !== 'string') return text;
  const lines = text
    .split('\n')
    .map((row, at) => ({ row: row.trim(), line: at + 1 }))
    .filter(({ row }) => row !== '');
  const [, , day, month, year, name] = HEADER.exec(lines[0]?.row ?? '') ?? [];
  if (name === undefined) {
    const [first] = lines;
    return unreadable([problem(first?.line ?? 1, first ? 'no-header-line' : 'empty-file', {})]);
  }

  const problems: FileProblem[] = [];
  const warnings: FileProblem[] = [];
  const asWritten = sectionsOf(lines, warnings).map((section) => readSection(section, problems));
  if (problems.length === 0) problems.push(...excessOfAll(asWritten));
  if (problems.length > 0) return unreadable(problems);
  if (asWritten.length === 0) return unreadable([problem(1, 'empty-file', {})]);

  for (const { rows } of asWritten) warnOfShortRows(rows, warnings);
  const sections = asWritten.map(({ name, rows }) => ({ name, rows: openedUp(rows, warnings) }));
  // Rows that are opened up are longer.
  const excess = excessOfAll(sections);
  if (excess.length > 0) return unreadable(excess);

  const allRows = sections.flatMap(({ rows }) => rows);
  if (!options.latin1) warnings.push(...latin1Doubts(allRows, source));
  warnOfNegativeScores(allRows, warnings);
  const divisions = sections.map(({ name, rows }) => divisionFrom(name, rows, warnings));
  const date = isoDate(Number(year), Number(month), Number(day));
  const file = { name: tidy(name), date, divisions };
  return { ok: true, file, warnings: byLine(warnings) };
}

interface Line {
  readonly row: string;
  readonly line: number;
}

interface Section<Row> {
  readonly name: string;
  readonly rows: Row[];
}

function sectionsOf(lines: Line[], warnings: FileProblem[]): Section<Line>[] {
  let section: Section<Line> = { name: DEFAULT_DIVISION, rows: [] };
  const sections = [section];
  lines.forEach(({ row, line }, at) => {
    if (END.test(row)) return;
    const header = HEADER.exec(row);
    if (header) {
      if (header[1] === 'N') warnings.push(problem(line, 'placeholder-scores', {}));
    } else if (row.startsWith('*')) {
      section = { name: normalForm(row.slice(1).trim()), rows: [] };
      sections.push(section);
    } else if (!(lines[at - 1]?.row.startsWith('*') && isHighWordLine(row))) {
      section.rows.push({ row, line });
    }
    if (at === lines.length - 1) warnings.push(problem(line, 'no-end-line', {}));
  });
  return sections.filter(({ rows }) => rows.length > 0);
}

function readSection(section: Section<Line>, problems: FileProblem[]): Section<PlayerRow> {
  const rows: PlayerRow[] = [];
  section.rows.forEach(({ row, line }, at) => {
    const read = readRow(row, { line, number: at + 1, players: section.rows.length });
    if ('code' in read) problems.push(read);
    else rows.push(read);
  });
  return { name: section.name, rows };
}

function excessOfAll(sections: Section<PlayerRow>[]): FileProblem[] {
  const problems = sections.flatMap(({ rows }) => excessOf(rows)).slice(0, MOST_PROBLEMS);
  const size = sections.reduce((sum, { rows }) => sum + rows.length * longestOf(rows), 0);
  if (size > MOST_RESULTS) problems.push(problem(1, 'too-many-results', { limit: MOST_RESULTS }));
  return problems;
}

function longestOf(rows: PlayerRow[]): number {
  return rows.reduce((most, { rounds }) => Math.max(most, rounds.length), 0);
}

function warnOfShortRows(rows: PlayerRow[], warnings: FileProblem[]): void {
  const expected = longestOf(rows);
  for (const { line, name: player, rounds } of rows) {
    if (rounds.length < expected) {
      warnings.push(problem(line, 'short-row', { player, count: rounds.length, expected }));
    }
  }
}

function warnOfNegativeScores(rows: PlayerRow[], warnings: FileProblem[]): void {
  for (const { line, name: player, rounds } of rows) {
    rounds.forEach((cell, at) => {
      if (cell?.kind !== 'game' || (cell.score ?? 0) >= 0) return;
      const facts = { player, round: at + 1, value: String(cell.score) };
      warnings.push(problem(line, 'negative-score', facts));
    });
  }
}
