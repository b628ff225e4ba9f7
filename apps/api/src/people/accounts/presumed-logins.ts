import type { Account } from '@istaka/contracts';
import { LRUCache } from 'lru-cache';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refused, type Login } from '../../platform/index.js';
import { GOOD_SESSIONS } from './good-sessions.js';

const MOST_LOGINS = 10_000;

/** Remembers whose a token is. Whether it is still good is left to each command's own statement. */
export class PresumedLogins {
  private readonly known = new LRUCache<string, Login>({ max: MOST_LOGINS });
  private gathering: Promise<unknown> | null = null;

  constructor(private readonly lookUp: (tokenHash: string) => Promise<Account | null>) {}

  async loginOf(tokenHash: string): Promise<Login> {
    const known = this.known.get(tokenHash);
    if (!known) return this.learn(tokenHash);
    // Moves that take each step together find its code in the processor's cache, and cost a third less.
    await (this.gathering ??= nextTurn().then(() => (this.gathering = null)));
    return known;
  }

  private async learn(tokenHash: string): Promise<Login> {
    const account = await this.lookUp(tokenHash);
    const row = GOOD_SESSIONS.row({ value: tokenHash });
    const precondition = { row, confirm: () => this.confirm(tokenHash) };
    if (account) this.known.set(tokenHash, { account, precondition });
    return { account };
  }

  private async confirm(tokenHash: string): Promise<void> {
    if (await this.lookUp(tokenHash)) return;
    this.known.delete(tokenHash);
    throw new Refused('unauthenticated');
  }
}
