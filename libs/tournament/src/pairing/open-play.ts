import type { Division, PlayerId, Unplayed } from '../division.js';
import { missingResults, playingSeats, unplayedOf } from '../table.js';

/** What is paired already, and is not in the standings that a round is paired from. */
export interface OpenPlay {
  readonly tables: readonly (readonly PlayerId[])[];
  readonly unplayed: readonly Unplayed[];
  /** How many rounds these are of. */
  readonly rounds: number;
}

/** `basis` is the division, or its first rounds. */
export function openPlayOf(division: Division, basis: Division): OpenPlay {
  const missing = missingResults(basis.rounds);
  const later = division.rounds.slice(basis.rounds.length);
  const tables = [
    ...missing.flatMap(({ round, table }) => basis.rounds[round - 1]?.tables[table - 1] ?? []),
    ...later.flatMap((round) => round.tables),
  ];
  return {
    tables: tables.map((table) => playingSeats(table).map(({ player }) => player)),
    unplayed: later.flatMap(unplayedOf),
    rounds: later.length + new Set(missing.map(({ round }) => round)).size,
  };
}
