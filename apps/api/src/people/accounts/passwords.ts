import { hash } from '@node-rs/argon2';
import type { Database } from '../../platform/database/database.js';
import { nodeCryptography } from '../../platform/keys/node-cryptography.js';

/** Whoever knew the old password is logged out, and any reset link is spent. */
export async function setPassword(
  database: Database,
  playerId: string,
  password: string,
  keptToken = '',
): Promise<void> {
  await database.rows(
    `WITH ended AS (DELETE FROM sessions WHERE player_id = $1 AND token_hash <> $3),
       spent AS (DELETE FROM password_resets WHERE player_id = $1)
     UPDATE accounts SET password_hash = $2 WHERE player_id = $1`,
    [playerId, await hash(password), nodeCryptography.sha256(keptToken)],
  );
}
