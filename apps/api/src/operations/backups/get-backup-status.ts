import type { BackupStatus } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/index.js';
import { BackupSettings, SECOND_FOLDER } from './settings.js';
import { LAST_BACKUP } from './write-backups.js';

export class GetBackupStatus extends Query<BackupStatus> {}

@QueryHandler(GetBackupStatus)
export class GetBackupStatusHandler implements IQueryHandler<GetBackupStatus> {
  constructor(
    private readonly database: Database,
    private readonly settings: BackupSettings,
  ) {}

  async execute(): Promise<BackupStatus> {
    return {
      folder: this.settings.backupFolder,
      secondFolder: await SECOND_FOLDER.read(this.database.manager),
      last: await LAST_BACKUP.read(this.database.manager),
    };
  }
}
