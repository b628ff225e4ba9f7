import { inTransaction } from '@istaka/event-store';
import { runMigrations } from 'bullmq';
import type { Settings } from '../../app/settings.js';
import { connect, poolOf } from './database.js';
import { migrate } from './migrate.js';
import { admitServiceRole, type ServiceRole } from './service-role.js';

/** All that takes the database's owner, so that the api and the worker need not be it. */
export async function prepareDatabase(
  settings: Settings,
  role: Pick<ServiceRole, 'name' | 'password'> | null,
): Promise<void> {
  const orm = await connect(settings);
  const pool = poolOf(orm);
  try {
    await migrate(orm);
    const client = await pool.connect();
    await runMigrations(client).finally(() => client.release());
    if (!role) return;
    const queuesInDatabase = !settings.redisUrl;
    await inTransaction(pool, (each) => admitServiceRole(each, { ...role, queuesInDatabase }));
  } finally {
    await orm.destroy();
  }
}
