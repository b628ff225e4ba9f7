import type { FileProblem } from '@istaka/contracts';
import { scanResults, type ResultRow } from '@istaka/formats';
import { unreadableRows, type Refusable } from '../platform/index.js';

export type GameInFile = Pick<ResultRow, 'line' | 'names' | 'scores' | 'round'> & {
  readonly day: string;
};

export interface ResultsFile {
  /** In the file's order. */
  readonly games: readonly GameInFile[];
  readonly names: readonly string[];
  /** Where each name first stands. */
  readonly lines: ReadonlyMap<string, number>;
  /** Those of byes and forfeits too. */
  readonly everyName: ReadonlySet<string>;
  readonly skipped: number;
  readonly warnings: readonly FileProblem[];
}

const EARLIEST_DAY = '1900-01-01';
const MAX_FAULTS = 50;

function faultOf(
  { scores, places }: ResultRow,
  day: string | null,
  today: string,
): [string, string] | null {
  if (!day)
    return ['date-needed', 'This game has no date. Add a date column, or give the import a day.'];
  if (day > today) return ['future-date', `${day} has not come yet.`];
  if (day < EARLIEST_DAY) return ['bad-date', `${day} is too long ago.`];
  const byScores = scores.map((own) => 1 + scores.filter((other) => other > own).length);
  if (places && places.join() !== byScores.join()) {
    return [
      'places-against-scores',
      'The places are not those of the scores. Import this event as a tournament.',
    ];
  }
  return null;
}

/** The games of a results file, or the reasons why it cannot be imported whole. */
export function readResultsFile(
  file: Uint8Array,
  defaultDay: string | null,
  today: string,
): Refusable<ResultsFile> {
  const games: GameInFile[] = [];
  const faults: FileProblem[] = [];
  const lines = new Map<string, number>();
  const everyName = new Set<string>();
  const scan = scanResults(file, (row) => {
    for (const name of row.names) everyName.add(name);
    if (row.kind !== 'game') return;
    const day = row.date ?? defaultDay;
    const [code, message] = faultOf(row, day, today) ?? [];
    // Giving the import a day dates every such row, so only the first is reported.
    const isRepeat = code === 'date-needed' && faults.some((fault) => fault.code === code);
    if (code && message && !isRepeat && faults.length < MAX_FAULTS)
      faults.push({ line: row.line, code, message, facts: {} });
    const { line, scores, round } = row;
    games.push({ line, names: row.names, scores, round, day: day ?? '' });
    for (const name of row.names) if (!lines.has(name)) lines.set(name, row.line);
  });

  const problems = scan.ok ? faults : scan.problems;
  if (scan.ok && faults.length === 0) {
    return {
      games,
      names: [...lines.keys()],
      lines,
      everyName,
      skipped: scan.count - games.length,
      warnings: scan.warnings,
    };
  }
  return unreadableRows(problems);
}
