import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { mkdtemp, rmdir } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { changesOf, officialsLogRows } from '../../people/index.js';
import { Database, refuse, write, type Caller, type Refusal } from '../../platform/index.js';
import { SECOND_FOLDER } from './settings.js';

export async function isWritable(folder: string): Promise<boolean> {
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
    await this.database.transaction(async (manager) => {
      const changes = changesOf({ folder: await SECOND_FOLDER.read(manager) }, { folder });
      await SECOND_FOLDER.write(manager, folder);
      await write(
        manager,
        ...officialsLogRows(caller, 'chose-backup-folder', folder ?? '', changes),
      );
    });
    return null;
  }
}
