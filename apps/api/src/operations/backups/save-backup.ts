import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import pg, { type PoolClient } from 'pg';
import { Database, select } from '../../platform/database/database.js';
import { BACKUP_FORMAT, writeBackupFile, type BackupLine } from './backup-file.js';
import { migrationNames, tableNames, usedSequences } from './catalog.js';

const BATCH_ROWS = 1000;
// A row of these may be a photo, a word list or a results file, and a batch must fit in one string.
const SMALL_BATCHES: Record<string, number> = { notes: 4, lexicon_versions: 1, result_imports: 1 };

async function* linesOf(client: PoolClient): AsyncGenerator<BackupLine> {
  yield {
    ...BACKUP_FORMAT,
    time: new Date().toISOString(),
    migrations: await migrationNames(client),
  };
  for (const table of await tableNames(client)) {
    const fetch = `FETCH ${String(SMALL_BATCHES[table] ?? BATCH_ROWS)} FROM backup`;
    await client.query(
      `DECLARE backup CURSOR FOR SELECT (whole.*)::text AS row FROM ${pg.escapeIdentifier(table)} whole`,
    );
    for (;;) {
      const batch = await select<{ row: string }>(client, fetch);
      if (batch.length === 0) break;
      yield { table, rows: batch.map(({ row }) => row) };
    }
    await client.query('CLOSE backup');
  }
  yield* await usedSequences(client);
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
  constructor(private readonly database: Database) {}

  execute({ file }: SaveBackup): Promise<void> {
    return this.database.transaction(async (client) => {
      await client.query(
        `SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO`,
      );
      await writeBackupFile(file, linesOf(client));
    });
  }
}
