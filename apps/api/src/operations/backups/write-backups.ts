import type { BackupStatus } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  Database,
  InstallationValue,
  Log,
  type Refusal,
  type RequestKey,
} from '../../platform/index.js';
import { ListErasures } from '../erasures/list-erasures.js';
import { SaveBackup } from './save-backup.js';
import { BackupSettings, openBackupFolders } from './settings.js';

const KEPT_BACKUPS = 20;
const OWN_NAME = /^istaka-\d{8}T\d{9}Z\.backup(\.\w+\.partial)?$/;

export const LAST_BACKUP = new InstallationValue<NonNullable<BackupStatus['last']>>('last-backup');

export function backupNameAt(time: string): string {
  return `istaka-${time.replace(/[-:.]/g, '')}.backup`;
}

/** A file that a crash left half written does not count, and is deleted with the backups of its age. */
async function dropOldBackups(folder: string): Promise<void> {
  const own = (await readdir(folder)).filter((name) => OWN_NAME.test(name)).sort();
  const oldestKept = own.filter((name) => name.endsWith('.backup')).at(-KEPT_BACKUPS) ?? '';
  for (const name of own) if (name < oldestKept) await rm(join(folder, name), { force: true });
}

/** Writes a backup to each of the installation's folders, and drops the oldest ones there. */
export class WriteBackups extends Command<Refusal | null> {
  constructor(readonly key?: RequestKey | null) {
    super();
  }
}

@CommandHandler(WriteBackups)
export class WriteBackupsHandler implements ICommandHandler<WriteBackups> {
  constructor(
    private readonly database: Database,
    private readonly settings: BackupSettings,
    private readonly commands: CommandBus,
    private readonly log: Log,
  ) {}

  async execute({ key }: WriteBackups): Promise<Refusal | null> {
    const askedAt = await this.database.once(key, () => Promise.resolve(new Date().toISOString()));
    if (isRefusal(askedAt)) return askedAt;
    await this.database.exclusively('backups', async () => {
      // A backup that began after the request already holds everything, so a retry writes none.
      const last = await LAST_BACKUP.read(this.database.manager);
      if (!last || last.time < askedAt || last.time > new Date().toISOString())
        await this.writeAll();
    });
    return null;
  }

  private async writeAll(): Promise<void> {
    const folders = await openBackupFolders(this.database.manager, this.settings);
    const time = new Date().toISOString();
    const files = [];
    for (const folder of folders) {
      const path = join(folder, backupNameAt(time));
      files.push({ path, error: await this.write(path) });
    }
    await this.commands.execute(new ListErasures());
    await LAST_BACKUP.write(this.database.manager, { time, files });
  }

  /** What went wrong, if anything. One folder's failure must not cost the other its backup. */
  private async write(path: string): Promise<string | null> {
    try {
      await this.commands.execute(new SaveBackup(path));
      await dropOldBackups(dirname(path));
      return null;
    } catch (error) {
      this.log.error(`The backup ${path} could not be written`, error);
      return error instanceof Error ? error.message : String(error);
    }
  }
}
