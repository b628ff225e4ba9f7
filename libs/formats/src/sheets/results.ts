import { searchKey } from '@istaka/lexicon';
import type { UnplayedKind } from '@istaka/tournament';
import { excerpt } from '../excerpt.js';
import {
  MOST_PROBLEMS,
  problem,
  unreadable,
  type FileProblem,
  type Reading,
} from '../tournament-file/problems.js';
import { isByeName, type Source } from '../tournament-file/text.js';
import { EXPORT_COLUMNS } from './export-columns.js';
import { byHeadings, type Layout } from './header.js';
import type { SheetRow } from './row.js';
import { openSheet, readRows } from './sheet.js';

const LONE_KINDS = [
  'bye',
  'forfeit-win',
  'forfeit-loss',
  'missed',
  'penalty',
  'withdrawn',
  'disqualified',
] as const;

export interface ResultRow {
  readonly line: number;
  /** As 2026-03-04. */
  readonly date: string | undefined;
  readonly event: string | undefined;
  readonly division: string | undefined;
  /** Null in a history that has dates instead. */
  readonly round: number | null;
  /** Only a `game` is rated. A `pending` one has no scores yet. The rest have one name. */
  readonly kind:
    'game' | 'pending' | UnplayedKind | 'missed' | 'penalty' | 'withdrawn' | 'disqualified';
  /** In order of play. */
  readonly names: readonly string[];
  /** One for each name. Without a game: the spread, if the row gives one. */
  readonly scores: readonly number[];
  /** Where a ruling or a resignation overrides the scores. */
  readonly places: readonly number[] | undefined;
  /** What a bye or forfeit is worth, if the row says. */
  readonly wins: number | undefined;
}

const SEATS = [1, 2, 3, 4].map((n) => ({
  n,
  player: `player${n}`,
  score: `score${n}`,
  place: `place${n}`,
}));

const LAYOUT: Layout = {
  required: ['round', 'player1', 'score1', 'player2', 'score2'],
  standIns: { round: 'date' },
  columnsOf: byHeadings({
    round: ['tur', 'turno'],
    date: ['tarih'],
    event: ['turnuva', 'tournament', 'etkinlik'],
    division: ['grup', 'kategori', 'bolum'],
    kind: [],
    wins: [],
    ...Object.fromEntries(EXPORT_COLUMNS.map((column) => [column, [column.toLowerCase()]])),
    ...Object.fromEntries(
      SEATS.flatMap(({ n, player, score, place }) => [
        [player, [`oyuncu${n}`, `${n}oyuncu`]],
        [score, [`puan${n}`, `skor${n}`, `${n}puan`]],
        [place, []],
      ]),
    ),
  }),
};

const isScore = (value: number): boolean => Number.isInteger(value) && Math.abs(value) < 10_000;
const isRound = (value: number): boolean => Number.isInteger(value) && value > 0 && value < 1000;
const isPlace = (value: number): boolean => [1, 2, 3, 4].includes(value);

/**
 * Hands over each row of a results sheet and keeps none, so a whole history can be read.
 * A later row may still be refused: act on the rows only once the answer is `ok`.
 */
export function scanResults(
  source: Source,
  onRow: (row: ResultRow) => void,
): Reading<{ readonly count: number }> {
  return scanResultRows(source, (result) => onRow(result));
}

/** The same, for a reader that takes further columns from the row. */
export function scanResultRows(
  source: Source,
  onRow: (result: ResultRow, row: SheetRow) => void,
): Reading<{ readonly count: number }> {
  const sheet = openSheet(source, LAYOUT, 50);
  if (!sheet.ok) return sheet;
  const seats = SEATS.filter(({ player, score }) =>
    [player, score].some((column) => sheet.header.columns.has(column)),
  );
  const byeNames = new Map<string, boolean>();
  const isBye = (name: string): boolean =>
    byeNames.get(name) ?? byeNames.set(name, isByeName(name)).get(name) ?? false;

  let count = 0;
  const reading = readRows(sheet, (row) => {
    const summary = row.cell('player2') === undefined ? row.summary('player1') : undefined;
    if (summary) {
      const warning = problem(row.line, 'not-a-result', { value: excerpt(summary) });
      if (sheet.warnings.length < MOST_PROBLEMS) sheet.warnings.push(warning);
      return;
    }
    const result = resultOf(row, seats, isBye);
    count++;
    if (row.problems.length > 0) return;
    if (sheet.warnings.length < MOST_PROBLEMS) sheet.warnings.push(...doubtsOf(result, row));
    onRow(result, row);
  });
  if (!reading.ok) return reading;
  return count > 0
    ? { ...reading, count }
    : unreadable([problem(sheet.header.line, 'empty-file', {})]);
}

function resultOf(row: SheetRow, seats: typeof SEATS, isBye: (name: string) => boolean): ResultRow {
  if (row.has('round') && row.cell('date') === undefined) row.require('round');
  row.require('player1');
  const round = row.number('round', isRound, roundCell(row)) ?? null;
  const names: string[] = [];
  const taken = seats.filter(({ player }) => {
    const name = row.text(player);
    if (name === undefined || isBye(name)) return false;
    if (names.includes(name)) {
      const { line } = row;
      row.problems.push(
        round === null
          ? problem(line, 'plays-self', { player: name })
          : problem(line, 'plays-twice', { player: name, round, otherLine: line }),
      );
    }
    return names.push(name);
  });
  const { kind, scores, places, wins } =
    taken.length < 2 ? loneOf(row, taken) : gameOf(row, taken, seats);
  const [date, event, division] = [row.date('date'), row.text('event'), row.text('division')];
  return { line: row.line, date, event, division, round, kind, names, scores, places, wins };
}

/** Without the word in "3. tur" or "Round 3". */
function roundCell(row: SheetRow): string | number | undefined {
  const cell = row.cell('round');
  return typeof cell === 'string' && cell.length > 2 ? cell.replace(/tur|round/i, '') : cell;
}

type Outcome = Pick<ResultRow, 'kind' | 'scores'> & Partial<Pick<ResultRow, 'places' | 'wins'>>;

function gameOf(row: SheetRow, taken: typeof SEATS, seats: typeof SEATS): Outcome {
  for (const seat of seats) {
    if (!taken.includes(seat) && row.number(seat.score, isScore)) row.require(seat.player);
  }
  const all = (field: 'score' | 'place', isPossible: typeof isScore): number[] | undefined => {
    if (taken.every((seat) => row.cell(seat[field]) === undefined)) return undefined;
    return taken.map((seat) => {
      row.require(seat[field]);
      return row.number(seat[field], isPossible) ?? 0;
    });
  };
  const scores = all('score', isScore);
  return scores
    ? { kind: 'game', scores, places: all('place', isPlace) }
    : { kind: 'pending', scores: [] };
}

function loneOf(row: SheetRow, [seat]: typeof SEATS): Outcome {
  if (!seat && row.problems.at(-1)?.line !== row.line) row.reject('player1');
  const score = (column: string): number | undefined =>
    /^\s*[-–—]\s*$/.test(String(row.cell(column))) ? undefined : row.number(column, isScore);
  const own = score(seat?.score ?? 'score1');
  const spread = (own ?? 0) - (score(seat?.n === 2 ? 'score1' : 'score2') ?? 0);
  const stated = row.text('kind');
  if (stated === undefined) {
    return { kind: spread < 0 ? 'forfeit-loss' : 'bye', scores: spread === 0 ? [] : [spread] };
  }
  const kind = LONE_KINDS.find((known) => known === searchKey(stated)) ?? row.reject('kind');
  const wins = row.number('wins', (value) => value >= 0 && value <= 1);
  return { kind: kind ?? 'bye', scores: own === undefined ? [] : [spread], wins };
}

function doubtsOf({ line, kind, names, scores, round }: ResultRow, row: SheetRow): FileProblem[] {
  const [[player = ''], [spread = 50]] = [names, scores];
  if (kind === 'pending' && round === null) return [problem(line, 'no-scores', { player })];
  if (kind === 'pending' && round !== null)
    return [problem(line, 'missing-result', { player, round })];
  if (kind === 'game' || spread === 50 || row.cell('kind') !== undefined) return [];
  return [problem(line, 'bye-with-score', { player, value: String(spread) })];
}
