import type { Type } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import pg from 'pg';
import type { EntityManager } from 'typeorm';
import {
  Database,
  Features,
  connectionOf,
  executedMigrations,
  tableNameOf,
} from '../../platform/index.js';
import { BACKUP_FORMAT, writeBackupFile, type BackupLine } from './backup-file.js';
import { ownSequences } from './contents.js';
import { BackupSettings, backupFolders } from './settings.js';

const FIRST_ROWS = 16;
const ROWS_PER_LINE = 1000;
const LETTERS_PER_LINE = 2 ** 20;

/** A line must fit in one string, so an entity with large rows, such as photos, asks for fewer. */
function rowsPerLineOf(entity: Type): number {
  return 'rowsPerBackupLine' in entity ? Number(entity.rowsPerBackupLine) : ROWS_PER_LINE;
}

/** Judges the next rows by the last, so that a table of large rows never has many in memory. */
function nextCountAfter(rows: readonly string[], most: number): number {
  const letters = rows.reduce((sum, row) => sum + row.length, 0);
  return Math.min(most, 4 * rows.length, Math.ceil((rows.length * LETTERS_PER_LINE) / letters));
}

async function* linesOf(
  manager: EntityManager,
  features: Features,
  settings: BackupSettings,
): AsyncGenerator<BackupLine> {
  const client = connectionOf(manager);
  const migrations = await executedMigrations(manager);
  const folders = await backupFolders(manager, settings);
  yield { ...BACKUP_FORMAT, time: new Date().toISOString(), migrations, backupFolders: folders };
  for (const entity of features.all('tables')) {
    const table = tableNameOf(entity);
    await client.query(
      `DECLARE backup CURSOR FOR SELECT (whole.*)::text AS row FROM ${pg.escapeIdentifier(table)} whole`,
    );
    const most = rowsPerLineOf(entity);
    for (let count = Math.min(most, FIRST_ROWS); ;) {
      const fetched = await client.query(`FETCH ${String(count)} FROM backup`);
      const rows = fetched.rows.map(({ row }) => String(row));
      if (rows.length > 0) yield { table, rows };
      if (rows.length < count) break;
      count = nextCountAfter(rows, most);
    }
    await client.query('CLOSE backup');
  }
  for (const { sequence, value } of await ownSequences(manager, features))
    if (value) yield { sequence, value };
  yield { end: true };
}

/** Writes one consistent snapshot of everything, while play goes on. */
export class SaveBackup extends Command<void> {
  constructor(readonly file: string) {
    super();
  }
}

@CommandHandler(SaveBackup)
export class SaveBackupHandler implements ICommandHandler<SaveBackup> {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
    private readonly settings: BackupSettings,
  ) {}

  execute({ file }: SaveBackup): Promise<void> {
    return this.database.transaction(async (manager) => {
      await manager.query(
        `SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO`,
      );
      await writeBackupFile(file, linesOf(manager, this.features, this.settings));
    });
  }
}
