import { MigrationExecutor, type EntityManager } from 'typeorm';
import { SettingError } from '../settings.js';
import { isNotPermitted } from './failures.js';

function executorOf({ dataSource, queryRunner }: EntityManager): MigrationExecutor {
  return new MigrationExecutor(dataSource, queryRunner);
}

export function knownMigrations({ dataSource }: EntityManager): string[] {
  return dataSource.migrations.flatMap(({ name }) => name ?? []);
}

/** Oldest first. */
export async function executedMigrations(manager: EntityManager): Promise<string[]> {
  return (await executorOf(manager).getExecutedMigrations()).map(({ name }) => name).reverse();
}

async function explainingRights(change: () => Promise<void>): Promise<void> {
  try {
    await change();
  } catch (error) {
    if (!isNotPermitted(error)) throw error;
    throw new SettingError(
      'DATABASE_URL: the database needs migrating, which this role may not do. Run "istaka migrate --role NAME" as its owner.',
      { cause: error },
    );
  }
}

/** Runs those of the `wanted` migrations that have not run yet. Call it in a transaction. */
export function migrate(manager: EntityManager, wanted = knownMigrations(manager)): Promise<void> {
  return explainingRights(async () => {
    // TypeORM takes no lock of its own, and several processes may start together.
    await manager.query(`SELECT pg_advisory_xact_lock(hashtext('istaka migrations'))`);
    const known = knownMigrations(manager);
    const newer = (await executedMigrations(manager)).findLast((name) => !known.includes(name));
    if (newer) {
      throw new SettingError(
        `The database was written by a newer Istaka (migration ${newer}). Upgrade to open it.`,
      );
    }
    const executor = executorOf(manager);
    for (const migration of await executor.getPendingMigrations()) {
      if (wanted.includes(migration.name)) await executor.executeMigration(migration);
    }
  });
}

/** Undoes the newest migrations until only `kept` ones are left, so that an older backup fits. */
export async function migrateBack(manager: EntityManager, kept: readonly string[]): Promise<void> {
  while ((await executedMigrations(manager)).some((name) => !kept.includes(name))) {
    await executorOf(manager).undoLastMigration();
  }
}
