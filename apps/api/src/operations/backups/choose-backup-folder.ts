import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { mkdtemp, rmdir } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { writeFact } from '../../platform/database/installation.js';
import { logged } from '../../people/officials-log/officials-log.js';
import { refuse, type Refusal } from '../../platform/refusal.js';

async function isWritable(folder: string): Promise<boolean> {
  try {
    await rmdir(await mkdtemp(join(folder, '.istaka-')));
    return true;
  } catch {
    return false;
  }
}

export class ChooseBackupFolder extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly folder: string | null,
  ) {
    super();
  }
}

@CommandHandler(ChooseBackupFolder)
export class ChooseBackupFolderHandler implements ICommandHandler<ChooseBackupFolder> {
  constructor(private readonly database: Database) {}

  async execute({ caller, folder }: ChooseBackupFolder): Promise<Refusal | null> {
    if (folder !== null && !(isAbsolute(folder) && (await isWritable(folder)))) {
      return refuse('folder-not-writable', {
        detail: 'Give the full path of a folder that exists on the server',
      });
    }
    await this.database.transaction(async (client) => {
      await writeFact(client, 'second-backup-folder', folder);
      await writeRows(client, [logged(caller, 'chose-backup-folder', folder ?? '')]);
    });
    return null;
  }
}
