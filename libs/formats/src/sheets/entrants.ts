import { searchKey } from '@istaka/lexicon';
import { excerpt } from '../excerpt.js';
import { MOST_PLAYERS } from '../tournament-file/file.js';
import {
  MOST_PROBLEMS,
  byLine,
  problem,
  type FileProblem,
  type Reading,
} from '../tournament-file/problems.js';
import type { Source } from '../tournament-file/text.js';
import { asBareList, titleLinesOf, withoutListMark } from './bare-list.js';
import { duplicateProblems } from './duplicates.js';
import { ENTRANTS_LAYOUT } from './entrant-headings.js';
import type { SheetRow } from './row.js';
import { openSheet, readRows } from './sheet.js';

export interface EntrantRow {
  readonly line: number;
  readonly name: string;
  readonly club?: string;
  readonly rating?: number;
  readonly division?: string;
  /** Identifies a player. */
  readonly licence?: string;
  readonly city?: string;
  /** From 1900 to 2199: a reader has no clock to tell what lies in the future. */
  readonly birthYear?: number;
}

/** A ruled line, or a number that nobody has taken. */
const NO_NAME = /^([^\p{L}\p{N}]+|\d+ ?[.)-])$/u;

/** What people put on a form where they have no answer. */
const NO_ANSWER = /^([-–—.?]+|yok(tur)?\.?|hayir|bilmiyorum|none|n\/a|unrated)$/;
/** A form that is a quiz has a column "Puan" of its own. */
const QUIZ_MARK = /^\d+([.,]\d+)? \/ \d+$/;

// No rating is as low as 1.85, so "1.850" has one reading.
const isRating = (value: number): boolean => value === 0 || (value >= 10 && value < 5000);

/** Reads a sheet of entrants, or a bare list of names. Likely duplicates are warnings. */
export function readEntrants(source: Source): Reading<{ readonly entrants: EntrantRow[] }> {
  const sheet = openSheet(source, ENTRANTS_LAYOUT, 5);
  if (!sheet.ok) return sheet;
  const header = sheet.header.columns.size === 0 ? asBareList(sheet.header) : sheet.header;

  const isBareList = header.line === 0;
  const titleLines = isBareList ? titleLinesOf(header.grid) : 0;
  const warn = (warning: FileProblem): void => {
    if (sheet.warnings.length < MOST_PROBLEMS) sheet.warnings.push(warning);
  };

  const entrants: EntrantRow[] = [];
  const reading = readRows({ ...sheet, header }, (row) => {
    const name = String(row.cell('name') ?? '').trim();
    const summary = row.summary('name');
    if (summary || NO_NAME.test(name) || row.line <= titleLines) {
      warn(problem(row.line, 'not-an-entrant', { value: excerpt(summary ?? name) }));
    } else if (entrants.push(entrantOf(row, isBareList, warn)) === MOST_PLAYERS + 1) {
      row.problems.push(problem(row.line, 'too-many-players', { limit: MOST_PLAYERS }));
    }
  });
  if (!reading.ok) return reading;
  const warnings = byLine([...reading.warnings, ...duplicateProblems(entrants)]);
  return { ok: true, entrants, warnings };
}

function entrantOf(
  row: SheetRow,
  isBareList: boolean,
  warn: (warning: FileProblem) => void,
): EntrantRow {
  row.require('name');
  const name = [row.text('name'), row.text('surname')].join(' ').trim();
  const isAnswered = (column: string): boolean =>
    !NO_ANSWER.test(searchKey(String(row.cell(column) ?? '-').slice(0, 40)));
  const answer = (column: string): string | undefined =>
    isAnswered(column) ? row.text(column) : undefined;
  /** Nobody is kept out of an event for a slip in these. */
  const detail = <T>(column: string, read: () => T | undefined): T | undefined => {
    if (!isAnswered(column)) return undefined;
    const before = row.problems.length;
    const value = read();
    for (const { facts } of row.problems.splice(before)) {
      warn(problem(row.line, 'value-left-out', { column, value: facts.value ?? '' }));
    }
    return value;
  };
  const isRated = isAnswered('rating') && !QUIZ_MARK.test(String(row.cell('rating')));
  return {
    line: row.line,
    name: withoutListMark(name, isBareList),
    club: answer('club'),
    rating: isRated ? row.number('rating', isRating) || undefined : undefined,
    division: row.text('division'),
    licence: asTyped(answer('licence')),
    city: detail('city', () => row.text('city')),
    birthYear: detail('birthYear', () => row.year('birthYear')),
  };
}

/** A spreadsheet may show the licence 1001 as `1.001` or `1001,00`. */
function asTyped(licence: string | undefined): string | undefined {
  const digits = /^([1-9]\d{0,2}(?:[., ]\d{3})+|\d+)(?:[.,]00?)?$/.exec(licence ?? '')?.[1];
  return digits?.replace(/\D/g, '') ?? licence;
}
