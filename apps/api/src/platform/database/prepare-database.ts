import { inTransaction } from '@istaka/event-store';
import type { Features } from '../feature.js';
import { migrateQueues } from '../jobs/queue-pool.js';
import type { PlatformSettings } from '../settings.js';
import { connect, poolOf, transactionOn } from './connection.js';
import { migrate } from './migrate.js';
import { admitServiceRole, type ServiceRole } from './service-role.js';

/** Does what needs the database's owner, so that the api and the worker can run with fewer rights. */
export async function prepareAsOwner(
  settings: PlatformSettings,
  features: Features,
  role: Pick<ServiceRole, 'name' | 'password'> | null,
): Promise<void> {
  const orm = await connect(settings, features);
  const pool = poolOf(orm);
  try {
    await transactionOn(orm, (manager) => migrate(manager));
    await migrateQueues(pool);
    if (!role) return;
    const queuesInDatabase = !settings.redisUrl;
    await inTransaction(pool, (each) => admitServiceRole(each, { ...role, queuesInDatabase }));
  } finally {
    await orm.destroy();
  }
}
