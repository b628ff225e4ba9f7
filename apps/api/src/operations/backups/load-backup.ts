import pg from 'pg';
import type { EntityManager } from 'typeorm';
import { hasUploadedLists } from '../../lexicons/index.js';
import { hasAccounts } from '../../people/index.js';
import {
  connect,
  connectionOf,
  hasStreams,
  knownMigrations,
  migrate,
  migrateBack,
  transactionOn,
  type Features,
  type PlatformSettings,
} from '../../platform/index.js';
import { BACKUP_FORMAT, BadBackup, readBackupFile } from './backup-file.js';
import { TABLES_IN_SCHEMA } from './catalog.sql.js';
import { RESTORE_UNFINISHED } from './hold-restored-games.js';

/** Reads the file to its end first, so that a damaged one is found before anything is touched. */
async function migrationsOf(file: string, known: readonly string[]): Promise<string[]> {
  let header = null;
  for await (const line of readBackupFile(file)) header ??= line;
  if (!header || !('format' in header)) throw new BadBackup('not an Istaka backup');
  const { migrations, formatVersion } = header;
  if (
    formatVersion > BACKUP_FORMAT.formatVersion ||
    migrations.some((name) => !known.includes(name))
  ) {
    throw new BadBackup('written by a newer Istaka; upgrade to restore it');
  }
  return migrations;
}

async function tableNames(manager: EntityManager): Promise<string[]> {
  return (await TABLES_IN_SCHEMA.run(connectionOf(manager))).map(({ name }) => name);
}

async function refuseToOverwrite(manager: EntityManager): Promise<void> {
  // Nobody may sign up or play between this check and the commit.
  const writable = (await tableNames(manager)).filter((name) => name !== 'events');
  await manager.query(`LOCK TABLE ${writable.map(pg.escapeIdentifier).join()} IN EXCLUSIVE MODE`);
  if (
    (await hasStreams(manager)) ||
    (await hasAccounts(manager)) ||
    (await hasUploadedLists(manager))
  ) {
    throw new Error(
      'This database is in use, and a restore never overwrites. Give --data a new folder, or DATABASE_URL an empty database.',
    );
  }
}

async function fill(manager: EntityManager, file: string): Promise<void> {
  const tables = await tableNames(manager);
  // What migrations or a first start put there. The log is empty, and refuses any DELETE.
  for (const table of tables.filter((name) => name !== 'events').reverse()) {
    await manager.query(`DELETE FROM ${pg.escapeIdentifier(table)}`);
  }
  for await (const line of readBackupFile(file)) {
    if ('table' in line) {
      if (!tables.includes(line.table))
        throw new BadBackup(`it holds an unknown table, ${line.table}`);
      const table = pg.escapeIdentifier(line.table);
      await manager.query(
        `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM unnest($1::${table}[])`,
        [line.rows],
      );
    } else if ('sequence' in line) {
      await manager.query('SELECT setval($1, $2)', [
        pg.escapeIdentifier(line.sequence),
        line.value,
      ]);
    }
  }
  await RESTORE_UNFINISHED.write(manager, true);
}

/** Loads a backup whole or not at all, in the schema that it was written in, and migrates it on. */
export async function loadBackup(
  settings: PlatformSettings,
  features: Features,
  file: string,
): Promise<void> {
  const orm = await connect(settings, features);
  try {
    const migrations = await migrationsOf(file, knownMigrations(orm.manager));
    await transactionOn(orm, async (manager) => {
      await migrate(manager, migrations);
      await refuseToOverwrite(manager);
      await migrateBack(manager, migrations);
      await fill(manager, file);
      await migrate(manager);
    });
  } finally {
    await orm.destroy();
  }
}
