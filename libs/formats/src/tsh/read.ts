import { excerpt } from '../excerpt.js';
import { tidy } from '../tidy.js';
import {
  DEFAULT_DIVISION,
  type ReadingOptions,
  type TournamentReading,
} from '../tournament-file/file.js';
import { latin1Doubts } from '../tournament-file/latin-1.js';
import { divisionFrom, excessOf, type PlayerRow } from '../tournament-file/player-rows.js';
import { byLine, problem, unreadable, type FileProblem } from '../tournament-file/problems.js';
import { textOf, wordsOf, type Source } from '../tournament-file/text.js';
import { withLettersRestored } from './config.js';

const MISSING = '00';
const isCount = (word: string): boolean => /^\d{1,6}$/.test(word);
/** `1500`, `1500.5`, or with its deviation, `1500+35`. */
const isRating = (word: string): boolean => /^\d{1,6}([.+]\d{1,20}){0,4}$/.test(word);
const isScore = (word: string): boolean => /^[+-]?\d{1,6}$/.test(word);

interface TshLine {
  readonly line: number;
  readonly name: string;
  readonly rating: string;
  readonly opponents: string[];
  readonly scores: string[];
  readonly fields: Map<string, string[]>;
}

export function readTsh(source: Source, options: ReadingOptions = {}): TournamentReading {
  const text = textOf(source, 5, options);
  if (typeof text !== 'string') return text;
  const parsed = text
    .split('\n')
    .flatMap((row, at) => (/^\s*(#|$)/.test(row) ? [] : [parseLine(row, at + 1)]));
  if (parsed.length === 0) return unreadable([problem(1, 'empty-file', {})]);

  const lines = parsed.filter((line) => 'name' in line);
  const warnings = missingValuesOf(lines);
  const rows = lines.map((line) => rowFrom(line, warnings));
  const problems = [...parsed.filter((line) => 'code' in line), ...excessOf(rows)];
  if (problems.length > 0) return unreadable(problems);

  if (!options.latin1) warnings.push(...latin1Doubts(rows, source));
  const divisions = [divisionFrom(DEFAULT_DIVISION, rows, warnings)];
  return { ok: true, file: { divisions }, warnings: byLine(warnings) };
}

function parseLine(text: string, line: number): TshLine | FileProblem {
  const [head = [], scores = [], ...rest] = text
    .replace(/; # \d+\s*$/, ';')
    .split(/(?<!\\);/)
    .map(wordsOf);
  const last = head.findLastIndex((word) => !isCount(word));
  const nameLength = last > 0 && isRating(head[last] ?? '') ? last : last + 1;
  const [rating, ...opponents] = head.slice(nameLength);
  // A password is dropped before any message could quote it.
  const fields = new Map(rest.map(([key = '', ...values]) => [key, values]));
  fields.delete('password');

  const name = head.slice(0, nameLength);
  const stray =
    (name.slice(1).some((word) => isScore(word) || isRating(word)) ? head[last] : undefined) ??
    [...scores, ...(fields.get('penalty') ?? [])].find((word) => !isScore(word));
  if (stray !== undefined || rating === undefined || name.length === 0) {
    return problem(line, 'unreadable-row', { value: excerpt(stray ?? head.join(' ')) });
  }
  return {
    line,
    name: tidy(withLettersRestored(name.join(' '))),
    rating,
    opponents,
    scores,
    fields,
  };
}

function rowFrom(parsed: TshLine, warnings: FileProblem[]): PlayerRow {
  const { line, name, opponents, scores, fields } = parsed;
  const length = Math.max(opponents.length, scores.length);
  const rounds = Array.from({ length }, (_, at): PlayerRow['rounds'][number] => {
    const [opponent = MISSING, recorded] = [opponents[at], scores[at]];
    const score = recorded === undefined || recorded === MISSING ? undefined : Number(recorded);
    const isGap = opponent === MISSING || (recorded === MISSING && Number(opponent) === 0);
    if (isGap) warnings.push(problem(line, 'missing-result', { player: name, round: at + 1 }));
    if (isGap) return undefined;
    if (Number(opponent) > 0) {
      const starts = fields.get('p12')?.[at] === '1';
      return { kind: 'game', opponent: Number(opponent), score, starts };
    }
    if (score === undefined) return fields.has('off') ? undefined : { kind: 'bye' };
    if (score === 0) return undefined;
    return { kind: score > 0 ? 'bye' : 'forfeit-loss', spread: score };
  });
  const penalties = fields.get('penalty')?.map(Number);
  return {
    line,
    name,
    rating: parseFloat(parsed.rating),
    withdrawn: fields.has('off'),
    rounds,
    penalties,
  };
}

/** One warning for each field, at the first line where it lacks a value. */
function missingValuesOf(lines: TshLine[]): FileProblem[] {
  const gaps = new Map<string, { line: number; count: number }>();
  for (const { line, fields, scores } of lines) {
    for (const [key, values] of [...fields, ['score', scores] as const]) {
      if (!values.includes(MISSING)) continue;
      const gap = gaps.get(key) ?? { line, count: 0 };
      gaps.set(key, { ...gap, count: gap.count + 1 });
    }
  }
  return [...gaps].map(([column, { line, count }]) =>
    problem(line, 'missing-values', { column: excerpt(column), count }),
  );
}
