import { MOST_ROUNDS } from '../tournament-file/file.js';
import { problem, type FileProblem } from '../tournament-file/problems.js';
import type { ResultRow } from './results.js';

export type RowInRound = ResultRow & { readonly round: number };

const hasRound = (row: ResultRow): row is RowInRound => row.round !== null;

/** A division's rows, each with a round. Either all of them have one, or all have a date. */
export function withRounds(
  rows: readonly ResultRow[],
  problems: FileProblem[],
): readonly RowInRound[] {
  if (rows.every(hasRound)) return rows;
  const column = rows.some(hasRound) ? 'round' : 'date';
  const lacking = rows.filter((row) => !row[column]);
  for (const { line } of lacking) problems.push(problem(line, 'empty-cell', { column }));
  if (lacking.length > 0) return [];

  const inOrder = rows.toSorted((a, b) => Date.parse(a.date ?? '') - Date.parse(b.date ?? ''));
  const byDay = roundsOf(inOrder, (row) => row.date);
  // Years of club nights fit only if games of different days may share a round.
  const fits = byDay.every(({ round }) => round <= MOST_ROUNDS);
  return (fits ? byDay : roundsOf(inOrder, () => '')).sort((a, b) => a.line - b.line);
}

/** Each sitting starts a new round. Within it, a game follows the earlier ones of its players. */
function roundsOf(
  rows: ResultRow[],
  sittingOf: (row: ResultRow) => string | undefined,
): RowInRound[] {
  const lastRounds = new Map<string, number>();
  let [before, highest] = [0, 0];
  let sitting: string | undefined;
  return rows.map((row) => {
    if (sittingOf(row) !== sitting) [sitting, before] = [sittingOf(row), highest];
    const last = Math.max(before, ...row.names.map((name) => lastRounds.get(name) ?? 0));
    if (['penalty', 'withdrawn', 'disqualified'].includes(row.kind))
      return { ...row, round: last || 1 };
    for (const name of row.names) lastRounds.set(name, last + 1);
    highest = Math.max(highest, last + 1);
    return { ...row, round: last + 1 };
  });
}
