import { writeRows, type Queryable, type RowChange } from '@istaka/event-store';
import pg, { type Pool } from 'pg';
import {
  DataSource,
  type EntityManager,
  type ObjectLiteral,
  type SelectQueryBuilder,
} from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import type { z } from 'zod';
import type { Features } from '../feature.js';
import type { PlatformSettings } from '../settings.js';
import { SnakeCaseColumns } from './columns.js';
import type { Watchdog } from './watchdog.js';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;
/** A new connection is a new process, which must prepare every statement again. */
export const IDLE_CONNECTION_MS = 5 * 60_000;

/** BullMQ borrows connections without hearing their errors, so a lost one would end the process. */
export class PooledClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    // The statement that loses the connection fails, and says so.
    this.on('error', () => undefined);
  }
}

const connections = new WeakMap<EntityManager, Queryable>();

export async function connect(
  { database }: PlatformSettings,
  features: Features,
  watchdog: Watchdog | null = null,
): Promise<DataSource> {
  const orm = await new DataSource({
    type: 'postgres',
    driver: pg,
    url: database.url,
    poolSize: POOL_SIZE,
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    installExtensions: false,
    namingStrategy: new SnakeCaseColumns(),
    entities: [...features.all('tables'), ...features.all('views')],
    migrations: features.all('migrations'),
    extra: {
      Client: PooledClient,
      stream: watchdog?.socket,
      idleTimeoutMillis: IDLE_CONNECTION_MS,
    },
  }).initialize();
  connections.set(orm.manager, poolOf(orm));
  return orm;
}

export function poolOf(orm: DataSource): Pool {
  return (orm.driver as PostgresDriver).master as Pool;
}

/** Only `manager` is inside the transaction. On PGlite any other connection would wait for ever. */
export function transactionOn<Result>(
  orm: DataSource,
  work: (manager: EntityManager) => Promise<Result>,
): Promise<Result> {
  return orm.transaction(async (manager) => {
    connections.set(manager, await manager.queryRunner?.connect());
    return work(manager);
  });
}

/** The pool, or the connection of the manager's transaction, for a `Statement` to run on. */
export function connectionOf(manager: EntityManager): Queryable {
  const connection = connections.get(manager);
  if (!connection) throw new Error('Begin a transaction with Database.transaction');
  return connection;
}

/** Stores rows that would otherwise go through `unit.write`, such as a job, in one statement. */
export function write(manager: EntityManager, ...rows: RowChange[]): Promise<void> {
  return writeRows(connectionOf(manager), rows);
}

/** The rows of a query that selects something other than an entity. They are checked, never cast. */
export async function rowsOf<Row extends z.ZodObject>(
  query: SelectQueryBuilder<ObjectLiteral>,
  row: Row,
): Promise<z.output<Row>[]> {
  return (await query.getRawMany()).map((raw) => row.parse(raw));
}

/** One value that another module's statement selects, so that both cost one round trip. */
export type Subquery = (
  query: SelectQueryBuilder<ObjectLiteral>,
) => SelectQueryBuilder<ObjectLiteral>;
