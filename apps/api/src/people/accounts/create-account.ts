import type { NewAccount, Role, SignUp } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import {
  isUniqueViolation,
  refuse,
  type Database,
  type Refusable,
  type Refusal,
  type RequestKey,
} from '../../platform/index.js';
import { refusalOfNewName } from '../names/new-names.js';
import { nameColumns } from '../players/player-rows.js';
import { PlayerEntity } from '../players/player.entity.js';
import { AccountEntity } from './account.entity.js';
import { hashPassword } from './password-hashes.js';

/** Kept free for ISTAKA_ADMIN_PASSWORD and the first-run set-up. */
export const ADMIN_USERNAME = 'admin';

interface Options {
  readonly key?: RequestKey | null;
  /** The guest who becomes this account. Left out, it is a new player's. */
  readonly guestId?: string;
  /** Runs first, in the same transaction. */
  readonly check?: (manager: EntityManager) => Promise<Refusal | null>;
}

export async function createAccount(
  database: Database,
  { username, password, displayName }: SignUp,
  roles: Role[],
  { key, guestId, check }: Options = {},
): Promise<Refusable<NewAccount>> {
  const misnamed = refusalOfNewName(displayName, 'person', { field: 'displayName' });
  if (misnamed) return misnamed;
  const playerId = guestId ?? randomUUID();
  const passwordHash = await hashPassword(password);
  const usernameKey = searchKey(username);
  try {
    return await database.once(key, async (manager) => {
      const refusal = await check?.(manager);
      if (refusal) return refusal;
      const player = { id: playerId, ...nameColumns(displayName), guest: false };
      const account = { playerId, username, usernameKey, passwordHash, roles };
      if (guestId) {
        const { affected } = await manager.update(
          PlayerEntity,
          { id: guestId, guest: true },
          player,
        );
        if (!affected) return refuse('forbidden', { detail: 'You have signed up already' });
        await manager.upsert(AccountEntity, account, ['playerId']);
      } else {
        await manager.insert(PlayerEntity, player);
        await manager.insert(AccountEntity, account);
      }
      return { playerId };
    });
  } catch (error) {
    if (isUniqueViolation(error)) return refuse('username-taken');
    throw error;
  }
}
