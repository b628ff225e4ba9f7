import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import {
  Database,
  Features,
  Keyring,
  Log,
  Shutdown,
  Throttle,
  Ticker,
  useOneSnapshot,
} from '../platform/index.js';
import { UP_TO_DATE } from './entries.sql.js';
import { openHead } from './log-head.js';
import { LogWriter } from './log-writer.js';
import { BACK_FILLS } from './ports.js';
import { nextBatch } from './waiting-entries.js';

const SEQUENCE_MS = 500;

/** The first `size` entries of a log. */
export interface LogPoint {
  readonly origin: string;
  readonly size: number;
}

/** Gives waiting entries their places. No writer waits for it, and any process may do it. */
@Injectable()
export class PublicLog implements OnModuleDestroy {
  private ticker: Ticker | null = null;

  constructor(
    private readonly database: Database,
    private readonly features: Features,
    private readonly keyring: Keyring,
    private readonly shutdown: Shutdown,
    private readonly log: Log,
  ) {}

  /** Makes this process keep the log up to date. */
  start(): void {
    this.ticker = new Ticker('Extending the public log', SEQUENCE_MS, this.log, () =>
      this.catchUp(),
    );
  }

  async onModuleDestroy(): Promise<void> {
    this.shutdown.begun = true;
    await this.ticker?.stop();
  }

  /** Sees to it that there is a checkpoint to serve, and gives the log's name. */
  async open(): Promise<string> {
    const head = await openHead(this.database.manager);
    return head?.origin ?? this.withWriter((writer) => Promise.resolve(writer.point.origin));
  }

  /** Enters all that is waiting, a transaction a batch. */
  async catchUp(): Promise<void> {
    const { pool } = this.database;
    if ((await UP_TO_DATE.run(pool)).length > 0) return;
    const throttle = new Throttle(pool);
    const enterBatch = (): Promise<boolean> =>
      this.withWriter((writer, own) => this.enterBatch(writer, own));
    while (!(await enterBatch()) && !this.shutdown.begun) await throttle.pause();
  }

  /**
   * Runs `read` on a snapshot of the database that holds exactly what the log holds up to `point`,
   * so that an auditor can work the same out from those entries. The log stands still meanwhile.
   */
  async atOnePoint<Result>(
    read: (manager: EntityManager, point: LogPoint) => Promise<Result>,
  ): Promise<Result> {
    await this.catchUp();
    return this.withWriter(async (writer, manager) => {
      while (!(await this.enterBatch(writer, manager)));
      return read(manager, writer.point);
    }, useOneSnapshot);
  }

  /** True if that was the last. */
  private async enterBatch(writer: LogWriter, manager: EntityManager): Promise<boolean> {
    const batch = await nextBatch(manager, this.features.adaptersOf(BACK_FILLS));
    await writer.append(batch);
    return batch.isLast;
  }

  private async withWriter<Result>(
    work: (writer: LogWriter, manager: EntityManager) => Promise<Result>,
    prepare?: (manager: EntityManager) => Promise<void>,
  ): Promise<Result> {
    // It makes the first key, which takes a connection of its own.
    await this.keyring.signer();
    return this.database.transaction(async (manager) => {
      await prepare?.(manager);
      return work(await LogWriter.lock(manager), manager);
    });
  }
}
