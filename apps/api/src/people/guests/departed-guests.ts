import type { EntityManager } from 'typeorm';
import { AccountEntity } from '../accounts/account.entity.js';

/** A guest without a session can never come back. The player stays, since events name them. */
export async function deleteDepartedGuests(manager: EntityManager): Promise<void> {
  await manager
    .createQueryBuilder()
    .delete()
    .from(AccountEntity)
    .where('EXISTS (SELECT FROM players WHERE id = accounts.player_id AND guest)')
    .andWhere('NOT EXISTS (SELECT FROM sessions WHERE sessions.player_id = accounts.player_id)')
    .execute();
}
