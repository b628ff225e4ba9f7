import { inTransaction, type Queryable } from '@istaka/event-store';
import type { OnApplicationShutdown } from '@nestjs/common';
import pg, { type Pool, type PoolClient, type QueryResultRow } from 'pg';
import { DataSource } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { AccountEntity } from '../../people/accounts/account.entity.js';
import { SessionEntity } from '../../people/accounts/session.entity.js';
import { SigningKeyEntity } from '../keys/signing-key.entity.js';
import { PlayerEntity } from '../../people/players/player.entity.js';
import type { Log } from '../log.js';
import type { Settings } from '../../app/settings.js';
import { MIGRATIONS, migrate } from './migrate.js';
import { Watchdog } from './watchdog.js';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

export async function select<Row extends QueryResultRow>(
  database: Queryable,
  sql: string,
  values: unknown[] = [],
): Promise<Row[]> {
  return (await database.query<Row>(sql, values)).rows;
}

export function connect(
  { database }: Settings,
  migrations = MIGRATIONS,
  watchdog: Watchdog | null = null,
): Promise<DataSource> {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    url: database.url,
    poolSize: POOL_SIZE,
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    installExtensions: false,
    entities: [AccountEntity, PlayerEntity, SessionEntity, SigningKeyEntity],
    migrations,
    extra: { stream: watchdog?.socket },
  }).initialize();
}

export function poolOf(orm: DataSource): Pool {
  return (orm.driver as PostgresDriver).master as Pool;
}

/** TypeORM for migrations and ordinary rows, and its pool for the log and the read models. */
export class Database implements OnApplicationShutdown {
  readonly pool: Pool;

  private constructor(
    readonly orm: DataSource,
    private readonly watchdog: Watchdog | null,
  ) {
    this.pool = poolOf(orm);
  }

  static async open(settings: Settings, log: Log): Promise<Database> {
    const { url, engine } = settings.database;
    // PGlite is silent during any long statement.
    const watchdog = engine === 'postgres' ? new Watchdog(url, log) : null;
    let orm: DataSource | undefined;
    try {
      orm = await connect(settings, MIGRATIONS, watchdog);
      await migrate(orm);
      return new Database(orm, watchdog);
    } catch (error) {
      await orm?.destroy();
      watchdog?.stop();
      throw error;
    }
  }

  rows<Row extends QueryResultRow>(sql: string, values?: unknown[]): Promise<Row[]> {
    return select<Row>(this.pool, sql, values);
  }

  async row<Row extends QueryResultRow>(sql: string, values?: unknown[]): Promise<Row | null> {
    return (await this.rows<Row>(sql, values))[0] ?? null;
  }

  transaction<Result>(work: (client: PoolClient) => Promise<Result>): Promise<Result> {
    return inTransaction(this.pool, work);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.orm.destroy();
    this.watchdog?.stop();
  }
}
