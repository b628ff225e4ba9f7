import { Any, type EntityManager } from 'typeorm';
import { peopleNamed } from '../people/index.js';
import { insertsInto } from '../platform/index.js';
import { ImportedNameEntity } from './import.entity.js';

export const IMPORTED_NAMES = insertsInto(ImportedNameEntity);

export interface NameMatches {
  /** Names that an earlier import, or an admin's choice, has tied to a player. */
  readonly tied: ReadonlyMap<string, string>;
  /** For every other name, the people who bear it. */
  readonly candidates: ReadonlyMap<string, readonly string[]>;
}

export async function matchNames(
  manager: EntityManager,
  names: readonly string[],
): Promise<NameMatches> {
  const rows = await manager.findBy(ImportedNameEntity, { name: Any(names) });
  const tied = new Map(rows.map(({ name, playerId }) => [name, playerId]));
  return {
    tied,
    candidates: await peopleNamed(
      manager,
      names.filter((name) => !tied.has(name)),
    ),
  };
}

export async function forgetImportedNames(
  manager: EntityManager,
  ids: readonly string[],
): Promise<void> {
  await manager.delete(ImportedNameEntity, { playerId: Any(ids) });
}
