import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { isDiskFull } from '../../platform/database/failures.js';
import { Log } from '../../platform/log.js';
import { Ticker } from '../../platform/ticker.js';

export const BEAT_MS = 1000;
const OUTAGE_MS = 4000;

export interface Uptime {
  /** The last moment at which the service is known to have taken moves. */
  readonly lastBeat: number;
  /** Oldest first. */
  readonly outages: readonly { readonly from: string; readonly to: string }[];
}

// A gap is noted by the statement that closes it, and the games on a clock are sent to be credited.
const BEAT = `
  WITH last AS (SELECT beat_at FROM heartbeat FOR UPDATE),
  outage AS (
    INSERT INTO outages (began_at, ended_at)
    SELECT beat_at, $1 FROM last WHERE $1 > beat_at + $2 * interval '1 ms' RETURNING 1
  ),
  credit AS (
    INSERT INTO outbox (job, payload)
    SELECT 'enforce-deadline', jsonb_build_object('gameId', id) FROM games, outage
    WHERE status = 'playing' AND view -> 'rules' ->> 'clock' IS NOT NULL
  )
  UPDATE heartbeat SET beat_at = greatest(last.beat_at, $1) FROM last`;

// No turn or wait is allowed longer than 60 days, so older outages concern no game.
const READ = `
  SELECT beat_at, began_at, ended_at FROM heartbeat
  LEFT JOIN outages ON ended_at > beat_at - interval '61 days' ORDER BY ended_at`;

// A beat reuses its row's space, so it goes on working on a full disk. This needs new space.
const FIND_ROOM = `CREATE TEMP TABLE room ON COMMIT DROP AS SELECT repeat('x', 1000) FROM generate_series(1, 256)`;

/** Knows when the service could not take moves. Only processes that serve HTTP beat. */
@Injectable()
export class Heartbeat implements OnModuleDestroy {
  private ticker: Ticker | null = null;
  private known: Uptime | null = null;
  private diskFull = false;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  start(): void {
    this.database.pool.on('release', (error) => (this.diskFull ||= isDiskFull(error)));
    this.ticker = new Ticker('The heartbeat', BEAT_MS, this.log, () => this.beat());
  }

  async uptime(): Promise<Uptime> {
    if (!this.ticker) return this.read();
    // No outage can have ended since a beat this recent.
    if (this.known && Date.now() - this.known.lastBeat < OUTAGE_MS) return this.known;
    return this.beat();
  }

  async onModuleDestroy(): Promise<void> {
    await this.ticker?.stop();
  }

  async beat(): Promise<Uptime> {
    if (this.diskFull) await this.database.rows(FIND_ROOM);
    this.diskFull = false;
    await this.database.rows(BEAT, [new Date(), OUTAGE_MS]);
    this.known = await this.read();
    return this.known;
  }

  private async read(): Promise<Uptime> {
    const rows = await this.database.rows<{ beat_at: Date; began_at: Date | null; ended_at: Date }>(
      READ,
    );
    return {
      lastBeat: rows[0]?.beat_at.getTime() ?? 0,
      outages: rows.flatMap(({ began_at, ended_at }) =>
        began_at ? [{ from: began_at.toISOString(), to: ended_at.toISOString() }] : [],
      ),
    };
  }
}
