import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import pg from 'pg';
import type { EntityManager } from 'typeorm';
import { hasUploadedLists } from '../../lexicons/index.js';
import { hasAccounts } from '../../people/index.js';
import {
  connect,
  hasStreams,
  knownMigrations,
  migrate,
  migrateBack,
  transactionOn,
  type Features,
  type PlatformSettings,
} from '../../platform/index.js';
import { closeRestoredLog } from '../../public-log/index.js';
import { erasureListIn, readErasureList } from '../erasures/erasure-list.js';
import { applyErasures } from '../erasures/known-erasures.js';
import { BACKUP_FORMAT, BadBackup, readBackupFile } from './backup-file.js';
import { ownSequences, ownTables, type OwnTable } from './contents.js';
import { RESTORE_UNFINISHED } from './hold-restored-games.js';
import type { BackupSettings } from './settings.js';

export interface LoadedBackup {
  readonly writtenAt: string;
  /** How many rows the file has of each of Istaka's tables. */
  readonly rows: ReadonlyMap<string, number>;
  /** Tables that 0.1.0 copied because they were in the same schema. */
  readonly leftOut: readonly string[];
  /** How many of its people had been erased since, and now are again. */
  readonly erased: number;
}

interface CheckedFile {
  readonly time: string;
  readonly migrations: string[];
  readonly backupFolders: readonly string[];
  readonly rows: Map<string, number>;
  readonly sequences: Map<string, string>;
}

/** Reads the file to its end first, so that a damaged one is found before anything is touched. */
async function checkFile(file: string, known: readonly string[]): Promise<CheckedFile> {
  let header = null;
  const [rows, sequences] = [new Map<string, number>(), new Map<string, string>()];
  for await (const line of readBackupFile(file)) {
    header ??= line;
    if ('table' in line) rows.set(line.table, (rows.get(line.table) ?? 0) + line.rows.length);
    if ('sequence' in line) sequences.set(line.sequence, line.value);
  }
  if (!header || !('format' in header)) throw new BadBackup('not an Istaka backup');
  const { time, migrations, formatVersion, backupFolders = [] } = header;
  if (
    formatVersion > BACKUP_FORMAT.formatVersion ||
    migrations.some((name) => !known.includes(name))
  ) {
    throw new BadBackup('written by a newer Istaka; upgrade to restore it');
  }
  return { time, migrations, backupFolders, rows, sequences };
}

/** The log is empty, and refuses any DELETE. */
function tablesToEmpty(tables: readonly OwnTable[]): string[] {
  return tables.flatMap(({ name }) => (name === 'events' ? [] : pg.escapeIdentifier(name)));
}

async function refuseToOverwrite(manager: EntityManager, features: Features): Promise<void> {
  // Nobody may sign up or play between this check and the commit.
  await manager.query(
    `LOCK TABLE ${tablesToEmpty(await ownTables(manager, features)).join()} IN EXCLUSIVE MODE`,
  );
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

/** 0.1.0 could write a table before one that it refers to. It then waits for a further reading. */
async function insertRows(
  manager: EntityManager,
  file: string,
  tables: readonly OwnTable[],
): Promise<void> {
  const waiting = new Map(tables.map(({ name, references }) => [name, references]));
  const isReady = (name: string): boolean =>
    waiting.get(name)?.every((other) => !waiting.has(other)) ?? false;
  while (waiting.size > 0) {
    const before = waiting.size;
    let current = { name: '', isLoaded: false };
    for await (const line of readBackupFile(file)) {
      if (!('table' in line)) continue;
      if (line.table !== current.name) {
        current = { name: line.table, isLoaded: isReady(line.table) };
        if (current.isLoaded) waiting.delete(line.table);
      }
      if (!current.isLoaded) continue;
      const table = pg.escapeIdentifier(line.table);
      await manager.query(
        `INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM unnest($1::${table}[])`,
        [line.rows],
      );
    }
    if (waiting.size === before)
      throw new Error(`These tables refer to each other: ${[...waiting.keys()].join(', ')}`);
  }
}

async function fill(
  manager: EntityManager,
  features: Features,
  file: string,
  found: CheckedFile,
): Promise<Omit<LoadedBackup, 'erased'>> {
  const tables = await ownTables(manager, features);
  // What migrations or a first start put there.
  for (const table of tablesToEmpty(tables).reverse()) await manager.query(`DELETE FROM ${table}`);
  const filled = tables.filter(({ name }) => found.rows.has(name));
  await insertRows(manager, file, filled);
  for (const { sequence } of await ownSequences(manager, features)) {
    const value = found.sequences.get(sequence);
    if (value) await manager.query('SELECT setval($1, $2)', [pg.escapeIdentifier(sequence), value]);
  }
  const rows = new Map(tables.map(({ name }) => [name, found.rows.get(name) ?? 0]));
  return {
    writtenAt: found.time,
    rows,
    leftOut: [...found.rows.keys()].filter((name) => !rows.has(name)),
  };
}

/**
 * Loads a backup whole or not at all, in the schema that it was written in, and migrates it on.
 * Whoever is on a list of erasures that can be found is erased again.
 */
export async function loadBackup(
  settings: PlatformSettings & BackupSettings,
  features: Features,
  file: string,
  erasureLists: readonly string[] = [],
): Promise<LoadedBackup> {
  const orm = await connect(settings, features);
  try {
    const found = await checkFile(file, knownMigrations(orm.manager));
    const folders = [dirname(file), ...found.backupFolders, settings.backupFolder ?? []].flat();
    const lists = [
      ...erasureLists,
      ...folders.map(erasureListIn).filter((list) => existsSync(list)),
    ];
    const erasures = (await Promise.all(lists.map(readErasureList))).flat();
    return await transactionOn(orm, async (manager) => {
      await migrate(manager, found.migrations);
      await refuseToOverwrite(manager, features);
      await migrateBack(manager, found.migrations);
      const loaded = await fill(manager, features, file, found);
      await RESTORE_UNFINISHED.write(manager, true);
      await migrate(manager);
      await closeRestoredLog(manager);
      return { ...loaded, erased: await applyErasures(manager, features, erasures) };
    });
  } finally {
    await orm.destroy();
  }
}
