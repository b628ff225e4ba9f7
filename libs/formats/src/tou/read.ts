import { normalForm } from '@istaka/lexicon';
import { tidy } from '../tidy.js';
import { isoDate } from '../sheets/dates.js';
import { DEFAULT_DIVISION, MOST_RESULTS, type TournamentReading } from '../tournament-file/file.js';
import { divisionFrom, excessOf, type PlayerRow } from '../tournament-file/player-rows.js';
import { byLine, problem, unreadable, type FileProblem } from '../tournament-file/problems.js';
import { textOf, type Source } from '../tournament-file/text.js';
import { isHighWordLine, readRow, withByes } from './row.js';

const HEADER = /^\*([MN]) ?(\d{1,2})[./-](\d{1,2})[./-](\d{4}|\d\d)(.*)$/s;
const END = /^\*+\s*END OF FILE/i;

export function readTou(source: Source): TournamentReading {
  const text = textOf(source, 5);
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
  const sections = sectionsOf(lines, problems, warnings).filter(({ rows }) => rows.length > 0);
  for (const { rows } of sections) problems.push(...excessOf(rows));
  const size = sections.reduce((sum, { rows }) => sum + rows.length * longestOf(rows), 0);
  if (size > MOST_RESULTS) problems.push(problem(1, 'too-many-results', { limit: MOST_RESULTS }));
  if (problems.length > 0) return unreadable(problems);
  if (sections.length === 0) return unreadable([problem(1, 'empty-file', {})]);

  const divisions = sections.map(({ name, rows }) => {
    warnOfRows(rows, warnings);
    return divisionFrom(name, rows, warnings);
  });
  const date = isoDate(Number(year), Number(month), Number(day));
  const file = { name: tidy(name), date, divisions };
  return { ok: true, file, warnings: byLine(warnings) };
}

interface Section {
  readonly name: string;
  readonly rows: PlayerRow[];
}

function sectionsOf(
  lines: { row: string; line: number }[],
  problems: FileProblem[],
  warnings: FileProblem[],
): Section[] {
  let section: Section = { name: DEFAULT_DIVISION, rows: [] };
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
      const read = readRow(row, line);
      if ('code' in read) problems.push(read);
      else section.rows.push(withByes(read, section.rows.length + 1));
    }
    if (at === lines.length - 1) warnings.push(problem(line, 'no-end-line', {}));
  });
  return sections;
}

function longestOf(rows: PlayerRow[]): number {
  return rows.reduce((most, { rounds }) => Math.max(most, rounds.length), 0);
}

function warnOfRows(rows: PlayerRow[], warnings: FileProblem[]): void {
  const expected = longestOf(rows);
  for (const { line, name: player, rounds } of rows) {
    if (rounds.length < expected) {
      warnings.push(problem(line, 'short-row', { player, count: rounds.length, expected }));
    }
    rounds.forEach((cell, at) => {
      if (cell?.kind !== 'game' || (cell.score ?? 0) >= 0) return;
      const facts = { player, round: at + 1, value: String(cell.score) };
      warnings.push(problem(line, 'negative-score', facts));
    });
  }
}
