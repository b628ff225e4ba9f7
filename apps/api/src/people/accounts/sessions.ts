import type { Account } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { setTimeout as sleep } from 'node:timers/promises';
import { LessThan, type EntityManager, type Repository } from 'typeorm';
import {
  Database,
  Lane,
  gatheringMs,
  nodeCryptography,
  randomHex,
  type Login,
} from '../../platform/index.js';
import { PresumedLogins } from './presumed-logins.js';
import { SessionEntity } from './session.entity.js';
import { ACCOUNTS_OF_SESSIONS } from './sessions.sql.js';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

/** Half of the token's hash names a session, and logs nobody in. */
export function sessionIdOf({ tokenHash }: SessionEntity): string {
  return tokenHash.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}

/** Gives the new session's token. */
export async function openSession(manager: EntityManager, playerId: string): Promise<string> {
  const token = randomHex();
  const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
  await manager.insert(SessionEntity, {
    tokenHash: nodeCryptography.sha256(token),
    playerId,
    expiresAt,
  });
  return token;
}

export async function deleteExpiredSessions(manager: EntityManager): Promise<void> {
  await manager.delete(SessionEntity, { expiresAt: LessThan(new Date()) });
}

/** Tokens are stored hashed, so that a copy of the database logs nobody in. */
@Injectable()
export class Sessions {
  private readonly sessions: Repository<SessionEntity>;

  // Requests that arrive together share one query. Nothing is kept, so a revocation holds at once.
  private readonly accounts = new DataLoader((hashes: readonly string[]) => this.find(hashes), {
    cache: false,
    batchScheduleFn: (flush) => setImmediate(flush),
  });

  /** Ends when the last query for pollers has, and the next crowd has had time to gather. */
  private gathered: Promise<unknown> = Promise.resolve();
  private readonly pollers = new DataLoader(
    (hashes: readonly string[]) => {
      const found = this.find(hashes);
      this.gathered = Promise.allSettled([found, sleep(gatheringMs(hashes.length))]);
      return found;
    },
    // The loader begins a batch only after it has sent off the last, which has then set `gathered`.
    { cache: false, batchScheduleFn: (flush) => void this.gathered.then(flush) },
  );
  private readonly lane = new Lane();
  private readonly presumed = new PresumedLogins((hash) => this.accounts.load(hash));

  constructor(private readonly database: Database) {
    this.sessions = database.manager.getRepository(SessionEntity);
  }

  accountOf(token: string): Promise<Account | null> {
    return this.accounts.load(nodeCryptography.sha256(token));
  }

  async accountOfPoller(token: string): Promise<Account | null> {
    const account = await this.pollers.load(nodeCryptography.sha256(token));
    // The whole crowd would otherwise be served in one turn.
    return this.lane.run(() => account);
  }

  presume(token: string): Promise<Login> {
    return this.presumed.loginOf(nodeCryptography.sha256(token));
  }

  async close(token: string): Promise<void> {
    await this.sessions.delete({ tokenHash: nodeCryptography.sha256(token) });
  }

  private async find(hashes: readonly string[]): Promise<(Account | null)[]> {
    const rows = await ACCOUNTS_OF_SESSIONS.run(this.database.pool, hashes);
    const found = new Map(
      rows.map(({ hash, guest, ...account }) => [hash, guest ? { ...account, guest } : account]),
    );
    return hashes.map((hash) => found.get(hash) ?? null);
  }
}
