import { runMigrations } from 'bullmq';
import pg from 'pg';
import { MAY_CREATE_SCHEMAS } from '../database/catalog.sql.js';
import { IDLE_CONNECTION_MS, PooledClient } from '../database/connection.js';
import { withQueueSchema } from '../database/url-options.js';

const SPARE_CONNECTIONS = 4;

export async function migrateQueues(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  await runMigrations(client).finally(() => client.release());
}

/** The connections that all queues share. Each queue's worker keeps one of them, to hear of its jobs. */
export async function openQueuePool(url: string, queues: number): Promise<pg.Pool> {
  const pool = new pg.Pool({
    ...withQueueSchema(url),
    Client: PooledClient,
    max: SPARE_CONNECTIONS + queues,
    idleTimeoutMillis: IDLE_CONNECTION_MS,
  });
  // Each queue and each worker adds an 'error' listener.
  pool.setMaxListeners(0).on('error', () => undefined);
  try {
    // For a role that may not, `istaka migrate` has done it.
    const [role] = await MAY_CREATE_SCHEMAS.run(pool);
    if (role?.may) await migrateQueues(pool);
    return pool;
  } catch (error) {
    await pool.end();
    throw error;
  }
}
