import type { Copies, KnownGame, Report, RowMatcher } from '../games/index.js';
import { playersByName, type NameMatches } from './imported-names.js';
import type { GameInFile } from './results-file.js';

export interface ComparedRow {
  readonly game: GameInFile;
  readonly report: Report;
  /** The stored game that the row tells of, or null if it is a new one. */
  readonly stored: KnownGame | null;
}

export interface Comparison {
  readonly rows: readonly ComparedRow[];
  readonly matcher: RowMatcher;
}

/** Tells which games of a file are stored already, whichever way they came in. */
export async function compareWithStored(
  copies: Copies,
  importId: string,
  games: readonly GameInFile[],
  matches: NameMatches,
): Promise<Comparison> {
  const playerIds = playersByName(matches);
  const reports = games.map(({ day, round, names, scores }): Report => {
    const players = names.map((name) => playerIds.get(name) ?? '');
    return { way: 'import', days: [day], round, versions: [{ players, scores }] };
  });
  const matcher = await (await copies.search()).matcherFor(importId, reports);
  const stored = matcher.match(reports);
  const rows = games.flatMap((game, at) => {
    const report = reports[at];
    return report ? { game, report, stored: stored[at] ?? null } : [];
  });
  return { rows, matcher };
}

/** An erased name that stands only in stored games is not among them, and so is not brought back. */
export function namesInNewGames({ rows }: Comparison): string[] {
  return [...new Set(rows.flatMap(({ game, stored }) => (stored ? [] : game.names)))];
}
