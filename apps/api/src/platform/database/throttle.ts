import type { Queryable } from '@istaka/event-store';
import { setTimeout as sleep } from 'node:timers/promises';
import { TRANSACTIONS_BEGUN } from './catalog.sql.js';

// More commits a second than heartbeats and a hall's slips make, and fewer than any real load.
const BUSY_COMMITS = 20;
// One job or one log entry makes a few at once, which within a short batch would look like a load.
const STRAY_COMMITS = 10;
// The batch itself, and its notice.
const OWN_COMMITS = 2;
const REST_PER_WORK = 6;
const LONGEST_REST_MS = 2000;

/**
 * Makes long work yield to play: while others write to the database, it rests between its batches.
 * On PGlite nobody can write during a transaction, so it never rests inside one.
 */
export class Throttle {
  private last: { count: number; time: number } | null = null;
  /** Others' commits beyond the quiet rate. It drains at that rate. */
  private excess = 0;
  /** Whether the last pause found others writing. */
  hasRested = false;
  private workingSince = performance.now();

  constructor(private readonly database: Queryable) {}

  /** `alsoOwn` counts further commits since the last pause that were this work's own. */
  readonly pause = async (alsoOwn = 0): Promise<void> => {
    const rows = await TRANSACTIONS_BEGUN.run(this.database);
    const now = { count: Number(rows[0]?.count), time: performance.now() };
    const { count, time } = this.last ?? now;
    this.last = now;
    const byOthers = now.count - count - OWN_COMMITS - alsoOwn;
    const excess = this.excess + byOthers - (BUSY_COMMITS * (now.time - time)) / 1000;
    this.hasRested = excess > STRAY_COMMITS;
    this.excess = Math.max(0, Math.min(STRAY_COMMITS, excess));
    if (this.hasRested) {
      await sleep(Math.min(LONGEST_REST_MS, REST_PER_WORK * (now.time - this.workingSince)));
    }
    this.workingSince = performance.now();
  };
}
