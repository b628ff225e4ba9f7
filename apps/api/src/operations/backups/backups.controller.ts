import {
  backupFolderSchema,
  backupStatusSchema,
  type BackupFolder,
  type BackupStatus,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Body, Controller, Get, Post, Put, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Me, Route, type Caller, type Refusable } from '../../platform/index.js';
import { ChooseBackupFolder } from './choose-backup-folder.js';
import { DownloadBackup } from './download-backup.js';
import { GetBackupStatus } from './get-backup-status.js';
import { WriteBackups, backupNameAt } from './write-backups.js';

// A backup holds the signing key and every seed, so a director needs the admin's role for it.
const ADMINS = { access: ['admin'], answer: backupStatusSchema } as const;

@Controller('backups')
export class BackupsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route('Where backups go, and how the last one went', ADMINS)
  status(): Promise<BackupStatus> {
    return this.queries.execute(new GetBackupStatus());
  }

  @Post()
  @Route('Write a backup to each folder now', { ...ADMINS, idempotent: true })
  async write(@Me() caller: Caller): Promise<Refusable<BackupStatus>> {
    return (await this.commands.execute(new WriteBackups(caller.idempotency))) ?? this.status();
  }

  @Put('folder')
  @Route('Choose the second folder, such as a USB stick', ADMINS)
  async chooseFolder(
    @Me() caller: Caller,
    @Body({ schema: backupFolderSchema }) { secondFolder }: BackupFolder,
  ): Promise<Refusable<BackupStatus>> {
    return (
      (await this.commands.execute(new ChooseBackupFolder(caller, secondFolder))) ?? this.status()
    );
  }

  @Get('download')
  @Route('A fresh backup, as a file', { ...ADMINS, answer: 'application/octet-stream' })
  async download(@Me() caller: Caller): Promise<Refusable<StreamableFile>> {
    const content = await this.commands.execute(new DownloadBackup(caller));
    const disposition = `attachment; filename="${backupNameAt(new Date().toISOString())}"`;
    return isRefusal(content) ? content : new StreamableFile(content, { disposition });
  }
}
