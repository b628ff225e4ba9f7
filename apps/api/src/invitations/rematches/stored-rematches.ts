import { MoreThan, Not, type EntityManager, type FindOperator } from 'typeorm';
import { idFrom, takeLock } from '../../platform/index.js';
import { InvitationEntity } from '../invitation.entity.js';
import { createdGameId } from '../stored-invitations.js';
import { RematchEntity } from './rematch.entity.js';

const STANDS_MS = 10 * 60_000;

/** For a `where`: the requests, declined or not, that have not run out. */
export const stillStands = (): { askedAt: FindOperator<Date> } => ({
  askedAt: MoreThan(new Date(Date.now() - STANDS_MS)),
});

/** Fixed in advance, so that a game has one rematch at most. */
export function invitationIdAfter(gameId: string): string {
  return idFrom(`rematch ${gameId}`);
}

export async function isAgreed(manager: EntityManager, gameId: string): Promise<boolean> {
  const id = invitationIdAfter(gameId);
  // An invitation is deleted in time, and its game never.
  return (await manager.existsBy(InvitationEntity, { id })) || !!(await createdGameId(manager, id));
}

/** Others wait for the end of the manager's transaction, also where there is no row to lock yet. */
export async function lockRematch(
  manager: EntityManager,
  gameId: string,
): Promise<RematchEntity | null> {
  await takeLock(manager, 'rematches');
  return manager.findOneBy(RematchEntity, { gameId, ...stillStands() });
}

export async function deleteOldRematches(manager: EntityManager): Promise<void> {
  await manager.delete(RematchEntity, { askedAt: Not(stillStands().askedAt) });
}
