import type { EntityManager } from 'typeorm';
import { matchImportedNames } from '../people/index.js';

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
