import type { EntityManager } from 'typeorm';
import { eraseTextsOf } from '../../corrections/index.js';
import { eraseAgain, erasedPlayerIds, subjectsOf } from '../../people/index.js';
import { InstallationValue, type Features } from '../../platform/index.js';

/** What a restore was told of. The rest of the database may never have held it. */
const INHERITED = new InstallationValue<string[]>('inherited-erasures');

/** The ids of the erased players, and of the disputes whose texts were erased. */
export async function knownErasures(manager: EntityManager): Promise<string[]> {
  const ids = new Set([
    ...(await erasedPlayerIds(manager)),
    ...(await subjectsOf(manager, 'erased-dispute')),
    ...((await INHERITED.read(manager)) ?? []),
  ]);
  return [...ids];
}

/** For a backup that has just been loaded. Says how many people it erased. */
export async function applyErasures(
  manager: EntityManager,
  features: Features,
  ids: readonly string[],
): Promise<number> {
  const known = new Set(await knownErasures(manager));
  const later = [...new Set(ids)].filter((id) => !known.has(id));
  if (later.length === 0) return 0;
  await INHERITED.write(manager, [...((await INHERITED.read(manager)) ?? []), ...later]);
  await eraseTextsOf(manager, later);
  return eraseAgain(manager, features, later);
}
