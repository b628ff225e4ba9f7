import type { BackupStatus } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { readFact } from '../../platform/database/installation.js';
import { Settings } from '../../app/settings.js';

export class GetBackupStatus extends Query<BackupStatus> {}

@QueryHandler(GetBackupStatus)
export class GetBackupStatusHandler implements IQueryHandler<GetBackupStatus> {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async execute(): Promise<BackupStatus> {
    return {
      folder: this.settings.backupFolder,
      secondFolder: await readFact(this.database.pool, 'second-backup-folder'),
      last: await readFact(this.database.pool, 'last-backup'),
    };
  }
}
