import { inTransaction } from '@istaka/event-store';
import pg, { type PoolClient } from 'pg';
import { connect, poolOf, select } from '../../platform/database/database.js';
import { writeFact } from '../../platform/database/installation.js';
import { MIGRATIONS, migrate } from '../../platform/database/migrate.js';
import type { Settings } from '../../app/settings.js';
import { BACKUP_FORMAT, BadBackup, readBackupFile } from './backup-file.js';
import { tableNames } from './catalog.js';

/** Reads the file to its end first, so that a damaged one is found before anything is touched. */
async function migrationsOf(file: string): Promise<typeof MIGRATIONS> {
  let header = null;
  for await (const line of readBackupFile(file)) header ??= line;
  if (!header || !('format' in header)) throw new BadBackup('not an Istaka backup');
  const { migrations, formatVersion } = header;
  const known = MIGRATIONS.filter((Migration) => migrations.includes(new Migration().name));
  if (formatVersion > BACKUP_FORMAT.formatVersion || known.length < migrations.length) {
    throw new BadBackup('written by a newer Istaka; upgrade to restore it');
  }
  return known;
}

async function refuseToOverwrite(client: PoolClient): Promise<void> {
  await client.query('LOCK TABLE streams, accounts IN EXCLUSIVE MODE');
  const used = await select(
    client,
    `SELECT FROM streams UNION ALL SELECT FROM accounts UNION ALL SELECT FROM word_lists WHERE name IS NOT NULL LIMIT 1`,
  );
  if (used.length > 0) {
    throw new Error(
      'This database is in use, and a restore never overwrites. Give --data a new folder, or DATABASE_URL an empty database.',
    );
  }
}

async function fill(client: PoolClient, file: string): Promise<void> {
  await refuseToOverwrite(client);
  const tables = await tableNames(client);
  // What migrations or a first start put there. The log is empty, and refuses any DELETE.
  for (const table of tables.filter((name) => name !== 'events').reverse()) {
    await client.query(`DELETE FROM ${pg.escapeIdentifier(table)}`);
  }
  for await (const line of readBackupFile(file)) {
    if ('table' in line) {
      if (!tables.includes(line.table))
        throw new BadBackup(`it holds an unknown table, ${line.table}`);
      const table = pg.escapeIdentifier(line.table);
      await client.query(
        `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM unnest($1::${table}[])`,
        [line.rows],
      );
    } else if ('sequence' in line) {
      await client.query('SELECT setval($1, $2)', [pg.escapeIdentifier(line.sequence), line.value]);
    }
  }
  await writeFact(client, 'restore-unfinished', true);
}

/** Loads a backup whole or not at all. The next start migrates it to today's schema. */
export async function loadBackup(settings: Settings, file: string): Promise<void> {
  const orm = await connect(settings, await migrationsOf(file));
  try {
    await migrate(orm);
    await inTransaction(poolOf(orm), (client) => fill(client, file));
  } finally {
    await orm.destroy();
  }
}
