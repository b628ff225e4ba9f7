import { writeRows } from '@istaka/event-store';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { createReadStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { randomHex } from '../../platform/keys/node-cryptography.js';
import { logged } from '../../people/officials-log/officials-log.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { Settings } from '../../app/settings.js';
import { SaveBackup } from './save-backup.js';

export class DownloadBackup extends Command<Refusable<Readable>> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(DownloadBackup)
export class DownloadBackupHandler implements ICommandHandler<DownloadBackup> {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly commands: CommandBus,
  ) {}

  async execute({ caller }: DownloadBackup): Promise<Refusable<Readable>> {
    const playing = await this.database.row(
      `SELECT FROM games JOIN game_seats ON game_id = id
       WHERE player_id = $1 AND status IN ('waiting', 'playing') AND kind <> 'score-only' LIMIT 1`,
      [caller.playerId],
    );
    if (playing) return refuse('playing-live-game');
    await writeRows(this.database.pool, [logged(caller, 'downloaded-backup', '')]);

    // Through a file, so that a slow client cannot keep the snapshot's transaction open.
    const folder = this.settings.backupFolder ?? tmpdir();
    const file = join(folder, `download-${randomHex()}`);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await this.commands.execute(new SaveBackup(file));
    return createReadStream(file).on(
      'close',
      () => void rm(file, { force: true }).catch(() => undefined),
    );
  }
}
