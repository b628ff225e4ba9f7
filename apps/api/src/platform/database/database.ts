import type { OnApplicationShutdown } from '@nestjs/common';
import type { Pool } from 'pg';
import type { DataSource, EntityManager } from 'typeorm';
import type { Features } from '../feature.js';
import type { Log } from '../log.js';
import type { Refusable } from '../refusal.js';
import type { PlatformSettings } from '../settings.js';
import { connect, poolOf, transactionOn } from './connection.js';
import { migrate } from './migrate.js';
import { transactionOnce, type RequestKey } from './once.js';
import { Watchdog } from './watchdog.js';

/** A migrated database: TypeORM's manager for ordinary rows, and its pool for the log. */
export class Database implements OnApplicationShutdown {
  readonly manager: EntityManager;
  readonly pool: Pool;
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  private constructor(
    private readonly orm: DataSource,
    private readonly watchdog: Watchdog | null,
  ) {
    this.manager = orm.manager;
    this.pool = poolOf(orm);
  }

  static async open(settings: PlatformSettings, features: Features, log: Log): Promise<Database> {
    const { url, engine } = settings.database;
    // PGlite is silent during any long statement.
    const watchdog = engine === 'postgres' ? new Watchdog(url, log) : null;
    let orm: DataSource | undefined;
    try {
      orm = await connect(settings, features, watchdog);
      await transactionOn(orm, (manager) => migrate(manager));
      return new Database(orm, watchdog);
    } catch (error) {
      await orm?.destroy();
      watchdog?.stop();
      throw error;
    }
  }

  transaction<Result>(work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    return transactionOn(this.orm, work);
  }

  /**
   * The transaction of a command that appends no event. A refusal stores nothing, and a retry with
   * the same key gets the first answer. That answer is stored, so it must hold no name.
   */
  once<Answer>(
    key: RequestKey | null | undefined,
    work: (manager: EntityManager) => Promise<Refusable<Answer>>,
  ): Promise<Refusable<Answer>> {
    return transactionOnce(this.orm, key, work);
  }

  /**
   * A lock that lasts longer than one transaction. On PGlite it keeps out only this process.
   * Callers wait in line here, so that they do not use up the connections that `work` needs.
   */
  exclusively<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const before = this.lastInLine.get(name) ?? Promise.resolve();
    const done = before.then(() => this.underLock(`istaka ${name}`, work));
    this.lastInLine.set(
      name,
      done.then(
        () => undefined,
        () => undefined,
      ),
    );
    return done;
  }

  private async underLock<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const runner = this.orm.createQueryRunner();
    try {
      await runner.query('SELECT pg_advisory_lock(hashtext($1))', [name]);
      return await work();
    } finally {
      // A connection that is lost takes its lock with it.
      await runner.query('SELECT pg_advisory_unlock(hashtext($1))', [name]).catch(() => undefined);
      await runner.release();
    }
  }

  /** Tells of each statement that fails, whether TypeORM or the log sent it. */
  onFailure(listener: (error: unknown) => void): void {
    this.pool.on('release', listener);
    this.orm.subscribers.push({
      afterQuery: ({ error }) => {
        listener(error);
      },
    });
  }

  async ping(): Promise<void> {
    await this.pool.query('SELECT 1');
  }

  /** Fails while the disk is full. */
  async tryNewSpace(): Promise<void> {
    await this.pool.query(
      `CREATE TEMP TABLE room ON COMMIT DROP AS SELECT repeat('x', 1000) FROM generate_series(1, 256)`,
    );
  }

  async onApplicationShutdown(): Promise<void> {
    await this.orm.destroy();
    this.watchdog?.stop();
  }
}
