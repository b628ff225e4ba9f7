import type { Fault } from '@istaka/contracts';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import {
  Database,
  Log,
  Ticker,
  isDiskFull,
  write,
  type HealthCheck,
} from '../../platform/index.js';
import { BEAT_MS, ENFORCE_DEADLINE } from '../game-jobs.js';
import { GameEntity } from '../game.entity.js';
import { HeartbeatEntity, OutageEntity } from './heartbeat.entity.js';
import { BEAT, UPTIME } from './heartbeat.sql.js';

const OUTAGE_MS = 4000;

export interface Uptime {
  /** The last moment at which the service is known to have taken moves. */
  readonly lastBeat: number;
  /** Oldest first. */
  readonly outages: readonly { readonly from: string; readonly to: string }[];
}

/** Ends a gap in the beats. The games on a clock are sent to be credited in the same commit. */
async function recordOutage(manager: EntityManager, now: Date): Promise<void> {
  const { beatAt } = await manager.findOneOrFail(HeartbeatEntity, {
    where: { onlyRow: true },
    lock: { mode: 'pessimistic_write' },
  });
  // Another process may have been first.
  if (now.getTime() - beatAt.getTime() <= OUTAGE_MS) return;
  await manager.insert(OutageEntity, { beganAt: beatAt, endedAt: now });
  await manager.update(HeartbeatEntity, { onlyRow: true }, { beatAt: now });
  const games = await manager.find(GameEntity, {
    select: { id: true, view: true },
    where: { status: 'playing' },
  });
  const clocked = games.filter(({ view }) => 'rules' in view && view.rules.clock);
  await write(manager, ...clocked.map(({ id }) => ENFORCE_DEADLINE.request({ gameId: id })));
}

/** Knows when the service could not take moves. Only processes that serve HTTP beat. */
@Injectable()
export class Heartbeat implements HealthCheck, OnModuleDestroy {
  readonly stops = [];
  private beatingSince: number | null = null;
  private ticker: Ticker | null = null;
  private known: Uptime | null = null;
  private diskFull = false;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  start(): void {
    this.database.onFailure((error) => (this.diskFull ||= isDiskFull(error)));
    this.ticker = new Ticker('The heartbeat', BEAT_MS, this.log, () => {
      this.beatingSince = Date.now();
      return this.beat().finally(() => (this.beatingSince = null));
    });
  }

  /** A beat is a commit, so it is the first to notice a disk that takes no writes. */
  findFault(): Promise<Fault | null> {
    if (this.diskFull)
      return Promise.resolve({ code: 'disk-full', detail: "The database's disk is full" });
    const stalls = this.beatingSince !== null && Date.now() - this.beatingSince > OUTAGE_MS;
    return Promise.resolve(
      stalls ? { code: 'disk-stalls', detail: 'A write to the database does not finish' } : null,
    );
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
    // A beat reuses its row's space, so it would go on working on a full disk.
    if (this.diskFull) await this.database.tryNewSpace();
    this.diskFull = false;
    const now = new Date();
    const beats = await BEAT.run(this.database.pool, now, new Date(now.getTime() - OUTAGE_MS));
    if (beats.length === 0)
      await this.database.transaction((manager) => recordOutage(manager, now));
    this.known = await this.read();
    return this.known;
  }

  private async read(): Promise<Uptime> {
    const rows = await UPTIME.run(this.database.pool);
    if (!rows[0]) throw new Error('The table heartbeat has lost its row');
    return {
      lastBeat: rows[0].lastBeat.getTime(),
      outages: rows.flatMap(({ from, to }) =>
        from && to ? { from: from.toISOString(), to: to.toISOString() } : [],
      ),
    };
  }
}
