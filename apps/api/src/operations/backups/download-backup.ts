import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { createReadStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { playsWithHiddenTiles } from '../../games/index.js';
import { officialsLogRows } from '../../people/index.js';
import {
  Database,
  randomHex,
  refuse,
  write,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { isWritable } from './choose-backup-folder.js';
import { SaveBackup } from './save-backup.js';
import { BackupSettings } from './settings.js';

export class DownloadBackup extends Command<Refusable<Readable>> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(DownloadBackup)
export class DownloadBackupHandler implements ICommandHandler<DownloadBackup> {
  constructor(
    private readonly database: Database,
    private readonly settings: BackupSettings,
    private readonly commands: CommandBus,
  ) {}

  async execute({ caller }: DownloadBackup): Promise<Refusable<Readable>> {
    const { manager } = this.database;
    if (await playsWithHiddenTiles(manager, caller.playerId)) return refuse('playing-live-game');
    await write(manager, ...officialsLogRows(caller, 'downloaded-backup', ''));

    // Through a file, so that a slow client cannot keep the snapshot's transaction open.
    const folder = this.settings.backupFolder ?? tmpdir();
    const file = join(folder, `download-${randomHex()}`);
    await mkdir(folder, { recursive: true, mode: 0o700 }).catch(() => undefined);
    if (!(await isWritable(folder))) return refuse('folder-not-writable', { detail: folder });
    await this.commands.execute(new SaveBackup(file));
    return createReadStream(file).on(
      'close',
      () => void rm(file, { force: true }).catch(() => undefined),
    );
  }
}
