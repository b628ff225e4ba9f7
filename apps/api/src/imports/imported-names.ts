import { writeRows } from '@istaka/event-store';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { importedNameRow, matchImportedNames, playerRow } from '../people/index.js';
import { connectionOf, takeLock } from '../platform/index.js';

export interface NameMatches {
  /** Names that mean one known player. */
  readonly tied: ReadonlyMap<string, string>;
  /** For every other name, the people whom it could mean: none, or several. */
  readonly candidates: ReadonlyMap<string, readonly string[]>;
}

export async function matchNames(
  manager: EntityManager,
  names: readonly string[],
): Promise<NameMatches> {
  const tied = new Map<string, string>();
  const candidates = new Map<string, readonly string[]>();
  for (const [name, match] of await matchImportedNames(manager, names)) {
    if (match.playerId) tied.set(name, match.playerId);
    else candidates.set(name, match.kind === 'new' ? [] : match.candidates);
  }
  return { tied, candidates };
}

/** The player of each name that means exactly one. */
export function playersByName({ tied, candidates }: NameMatches): Map<string, string> {
  const playerIds = new Map(tied);
  for (const [name, [id, other]] of candidates) if (id && !other) playerIds.set(name, id);
  return playerIds;
}

/** In a transaction: finds or makes the player of each name, and remembers it for later files. */
export async function tieNames(
  manager: EntityManager,
  names: readonly string[],
): Promise<Map<string, string>> {
  await takeLock(manager, 'imported-names');
  const matches = await matchNames(manager, names);
  const playerIds = playersByName(matches);
  const rows = [...matches.candidates.keys()].flatMap((name) => {
    // If a namesake has appeared since the check, a new player is safer: a merge can correct that.
    const known = playerIds.get(name);
    const playerId = known ?? randomUUID();
    playerIds.set(name, playerId);
    return [importedNameRow(name, playerId), ...(known ? [] : [playerRow(playerId, name)])];
  });
  await writeRows(connectionOf(manager), rows);
  return playerIds;
}
