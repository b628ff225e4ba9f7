// Each rating has a copy of its player's search key, so that a search reads the best players first.
import type { EntityManager } from 'typeorm';
import { connectionOf, takeLock } from '../platform/index.js';
import { COPY_NAMES } from './ratings.sql.js';

/** Or the rating job could store a name that is being changed, in a row that the change cannot see. */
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
