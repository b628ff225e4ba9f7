import type { RowChange } from '@istaka/event-store';
import { IsNull, type EntityManager } from 'typeorm';
import { AccountEntity } from '../accounts/account.entity.js';
import { ClaimEntity } from '../claims/claim.entity.js';
import { removedPlayerRow } from './player-rows.js';
import { PlayerEntity } from './player.entity.js';

/** Takes a player who has no game and no entry out of the register, unless something else keeps them. */
export async function removalIfUnused(manager: EntityManager, id: string): Promise<RowChange[]> {
  const player = await manager.findOneBy(PlayerEntity, {
    id,
    addedByHand: false,
    mergedInto: IsNull(),
  });
  const isKept =
    (await manager.existsBy(AccountEntity, { playerId: id })) ||
    (await manager.existsBy(ClaimEntity, { playerId: id })) ||
    (await manager.existsBy(PlayerEntity, { mergedInto: id }));
  return player && !isKept ? [removedPlayerRow(player)] : [];
}
