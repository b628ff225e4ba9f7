// Each rating has a copy of its player's search key, so that a search reads the best players first.
import type { EntityManager } from 'typeorm';
import { connectionOf, takeLock } from '../platform/index.js';
import { COPY_NAMES } from './ratings.sql.js';

/** Without this lock, the rating job could store an old name in a row that a rename cannot see yet. */
export function lockRatedNames(manager: EntityManager): Promise<void> {
  return takeLock(manager, 'rated-names');
}

/** In the transaction that changed their names. */
export async function copyNamesToRatings(
  manager: EntityManager,
  ids: readonly string[],
): Promise<void> {
  await lockRatedNames(manager);
  await COPY_NAMES.run(connectionOf(manager), ids);
}
