import { ArrayContains, MoreThan, type EntityManager } from 'typeorm';
import { refusalOfGuestGame } from '../games/index.js';
import { takeLock, type Caller, type Refusal } from '../platform/index.js';
import { InvitationEntity } from './invitation.entity.js';
import { withoutGames } from './stored-invitations.js';

/**
 * Why the caller, if a guest, may not take another seat. A seat whose game is still to come counts
 * as a game. Ask in the transaction that gives the seat, after its other locks.
 */
export async function refusalOfGuestSeat(
  manager: EntityManager,
  caller: Caller,
  rated: boolean,
): Promise<Refusal | null> {
  if (!caller.guest) return null;
  await takeLock(manager, 'guest-seats');
  const seats = await manager.find(InvitationEntity, {
    select: { id: true },
    where: { players: ArrayContains([caller.playerId]), expiresAt: MoreThan(new Date()) },
  });
  return refusalOfGuestGame(manager, caller, rated, (await withoutGames(manager, seats)).length);
}
