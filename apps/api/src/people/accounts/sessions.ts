import type { Account } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { LessThan, type Repository } from 'typeorm';
import { Database } from '../../platform/database/database.js';
import { nodeCryptography, randomHex } from '../../platform/keys/node-cryptography.js';
import { SessionEntity } from './session.entity.js';

export const SESSION_COOKIE = 'istaka_session';
export const SESSION_SECONDS = 30 * 24 * 60 * 60;

export const ACCOUNT_COLUMNS =
  'player_id AS "playerId", username, display_name AS "displayName", roles, suspended';

/** Tokens are stored hashed, so that a copy of the database logs nobody in. */
@Injectable()
export class Sessions {
  private readonly sessions: Repository<SessionEntity>;

  // Requests that arrive together share one query. Nothing is kept, so a revocation holds at once.
  private readonly accounts = new DataLoader((hashes: readonly string[]) => this.find(hashes), {
    cache: false,
    batchScheduleFn: (flush) => setImmediate(flush),
  });

  constructor(private readonly database: Database) {
    this.sessions = database.orm.getRepository(SessionEntity);
  }

  async open(playerId: string): Promise<string> {
    const token = randomHex();
    const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
    await this.sessions.insert({ tokenHash: nodeCryptography.sha256(token), playerId, expiresAt });
    return token;
  }

  accountOf(token: string): Promise<Account | null> {
    return this.accounts.load(nodeCryptography.sha256(token));
  }

  async close(token: string): Promise<void> {
    await this.sessions.delete({ tokenHash: nodeCryptography.sha256(token) });
  }

  async expire(): Promise<void> {
    await this.sessions.delete({ expiresAt: LessThan(new Date()) });
  }

  private async find(hashes: readonly string[]): Promise<(Account | null)[]> {
    const { rows } = await this.database.pool.query<Account & { hash: string }>({
      name: 'accounts-of-sessions',
      text: `SELECT token_hash AS hash, ${ACCOUNT_COLUMNS}
        FROM sessions JOIN accounts USING (player_id) JOIN players ON id = player_id
        WHERE token_hash = ANY($1) AND expires_at > now() AND NOT suspended`,
      values: [hashes],
    });
    const found = new Map(rows.map(({ hash, ...account }) => [hash, account]));
    return hashes.map((hash) => found.get(hash) ?? null);
  }
}
