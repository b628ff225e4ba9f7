import { hash } from '@node-rs/argon2';
import { Not } from 'typeorm';
import { nodeCryptography, type Database } from '../../platform/index.js';
import { AccountEntity } from './account.entity.js';
import { PasswordResetEntity } from './password-reset.entity.js';
import { SessionEntity } from './session.entity.js';

/** Whoever knew the old password is logged out, and any reset link is spent. */
export async function setPassword(
  database: Database,
  playerId: string,
  password: string,
  keptToken = '',
): Promise<void> {
  const passwordHash = await hash(password);
  const tokenHash = Not(nodeCryptography.sha256(keptToken));
  await database.transaction(async (manager) => {
    await manager.update(AccountEntity, { playerId }, { passwordHash });
    await manager.delete(SessionEntity, { playerId, tokenHash });
    await manager.delete(PasswordResetEntity, { playerId });
  });
}
