import { runMigrations } from 'bullmq';
import pg from 'pg';
import { MAY_CREATE_SCHEMAS } from '../database/catalog.sql.js';
import { IDLE_CONNECTION_MS } from '../database/connection.js';
import { withQueueSchema } from '../database/url-options.js';

const SPARE_CONNECTIONS = 4;

function ignore(): void {
  // The statement that loses a connection fails, and says so.
}

export async function migrateQueues(pool: pg.Pool): Promise<void> {
  const client = (await pool.connect()).on('error', ignore);
  await runMigrations(client).finally(() => client.release());
}

/** The connections that all queues share. Each queue's worker keeps one of them, to hear of its jobs. */
export async function openQueuePool(url: string, queues: number): Promise<pg.Pool> {
  const max = SPARE_CONNECTIONS + queues;
  const pool = new pg.Pool({ ...withQueueSchema(url), max, idleTimeoutMillis: IDLE_CONNECTION_MS });
  // Each queue and each worker adds an 'error' listener.
  pool.setMaxListeners(0).on('error', ignore);
  // BullMQ adds none to a connection that it borrows, whose loss would then end the process.
  pool.on('connect', (client) => client.on('error', ignore));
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
