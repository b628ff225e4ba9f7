import { MigrationExecutor, type DataSource } from 'typeorm';
import { SettingError } from '../../app/settings.js';
import { isNotPermitted } from './failures.js';
import { InitialSchema } from '../../app/migrations/initial-schema.js';

export const MIGRATIONS = [InitialSchema];

export async function migrate(dataSource: DataSource): Promise<void> {
  try {
    await runPending(dataSource);
  } catch (error) {
    if (!isNotPermitted(error)) throw error;
    throw new SettingError(
      'DATABASE_URL: the database needs migrating, which this role may not do. Run "istaka migrate --role NAME" as its owner.',
      { cause: error },
    );
  }
}

async function runPending(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async ({ queryRunner }) => {
    // TypeORM takes no lock of its own, and several processes may start together.
    await queryRunner?.query(`SELECT pg_advisory_xact_lock(hashtext('istaka migrations'))`);
    const executor = new MigrationExecutor(dataSource, queryRunner);
    const known = dataSource.migrations.map((migration) => migration.name);
    const newer = (await executor.getExecutedMigrations()).find(
      ({ name }) => !known.includes(name),
    );
    if (newer) {
      throw new SettingError(
        `The database was written by a newer Istaka (migration ${newer.name}). Upgrade to open it.`,
      );
    }
    await executor.executePendingMigrations();
  });
}
