import type { Copies, KnownGame, Report, RowMatcher } from '../games/index.js';
import type { ImportedName } from '../people/index.js';
import { type NameMatches } from './imported-names.js';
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

const MOST_READINGS = 16;

const hasNamesakes = (match: ImportedName | undefined): boolean =>
  match?.candidates.some((id) => id !== match.playerId) ?? false;

/**
 * The row with the players whom its names are taken for, and then with their namesakes: a game that
 * is stored under one of those is not added again.
 */
function readingsOf(
  { day, round, names, scores }: GameInFile,
  matches: NameMatches,
): [Report, ...Report[]] {
  const reportOf = (players: string[]): Report => ({
    way: 'import',
    days: [day],
    round,
    versions: [{ players, scores }],
  });
  if (!names.some((name) => hasNamesakes(matches.get(name))))
    return [reportOf(names.map((name) => matches.get(name)?.playerId ?? ''))];
  const [usual = [], ...others] = names.reduce<string[][]>(
    (seatings, name) => {
      const { playerId, candidates = [] } = matches.get(name) ?? {};
      const ids = [playerId ?? '', ...candidates.filter((id) => id !== playerId)];
      return seatings.flatMap((seated) => ids.map((id) => [...seated, id])).slice(0, MOST_READINGS);
    },
    [[]],
  );
  return [reportOf(usual), ...others.map(reportOf)];
}

/** Tells which games of a file are stored already, whichever way they came in. */
export async function compareWithStored(
  copies: Copies,
  importId: string,
  games: readonly GameInFile[],
  matches: NameMatches,
): Promise<Comparison> {
  const readings = games.map((game) => readingsOf(game, matches));
  const matcher = await (await copies.search()).matcherFor(importId, readings.flat());
  const reports = readings.map(([usual, ...others]) =>
    others.length === 0 || matcher.hasTwin(usual)
      ? usual
      : (others.find((other) => matcher.hasTwin(other)) ?? usual),
  );
  const stored = matcher.match(reports);
  const rows = games.flatMap((game, at) => {
    const report = reports[at];
    return report ? { game, report, stored: stored[at] ?? null } : [];
  });
  return { rows, matcher };
}

/** An erased name that stands only in stored games is not among them, and so is not brought back. */
export function namesInNewGames({ rows }: Comparison): string[] {
  const names = new Set<string>();
  for (const { game, stored } of rows) if (!stored) for (const name of game.names) names.add(name);
  return [...names];
}

export function playersInStoredGames({ rows }: Comparison): string[] {
  return [...new Set(rows.flatMap(({ stored }) => stored?.versions[0].players ?? []))];
}
