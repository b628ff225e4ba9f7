import type { ResetLink } from '@istaka/contracts';
import { Not, type EntityManager } from 'typeorm';
import { nodeCryptography, randomHex } from '../../platform/index.js';
import { AccountEntity } from './account.entity.js';
import { PasswordResetEntity } from './password-reset.entity.js';
import { SessionEntity } from './session.entity.js';

/** Whoever knew the old password is logged out, and any reset link is spent. */
export async function setPassword(
  manager: EntityManager,
  playerId: string,
  passwordHash: string,
  keptToken = '',
): Promise<void> {
  await manager.update(AccountEntity, { playerId }, { passwordHash });
  await manager.delete(SessionEntity, {
    playerId,
    tokenHash: Not(nodeCryptography.sha256(keptToken)),
  });
  await manager.delete(PasswordResetEntity, { playerId });
}

const LINK_LIFETIME_MS = 24 * 60 * 60_000;

/** It replaces any earlier link of this account. */
export async function createResetLink(
  manager: EntityManager,
  playerId: string,
): Promise<ResetLink> {
  const token = randomHex();
  const expiresAt = new Date(Date.now() + LINK_LIFETIME_MS);
  const reset = { playerId, tokenHash: nodeCryptography.sha256(token), expiresAt };
  await manager.upsert(PasswordResetEntity, reset, ['playerId']);
  return { path: `/reset?token=${token}`, expiresAt: expiresAt.toISOString() };
}
