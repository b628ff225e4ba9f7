import { Any, ArrayContains, Not, type EntityManager } from 'typeorm';
import { takeLock } from '../../platform/index.js';
import { AccountEntity } from './account.entity.js';

/** Whether an admin who can log in remains without these accounts. It holds until the commit. */
export async function hasAdminBesides(
  manager: EntityManager,
  ids: readonly string[],
): Promise<boolean> {
  // Two admins who remove each other at once must not both count on the other.
  await takeLock(manager, 'admins');
  return manager.existsBy(AccountEntity, {
    roles: ArrayContains(['admin']),
    suspended: false,
    playerId: Not(Any(ids)),
  });
}
