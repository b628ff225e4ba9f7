import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/games.module.js';
import { BackupsController } from './backups.controller.js';
import { ChooseBackupFolderHandler } from './choose-backup-folder.js';
import { DownloadBackupHandler } from './download-backup.js';
import { GetBackupStatusHandler } from './get-backup-status.js';
import { HoldRestoredGamesHandler } from './hold-restored-games.js';
import { SaveBackupHandler } from './save-backup.js';
import { WriteBackupsHandler } from './write-backups.js';

@Module({
  imports: [GamesModule],
  controllers: [BackupsController],
  providers: [
    ChooseBackupFolderHandler,
    DownloadBackupHandler,
    GetBackupStatusHandler,
    HoldRestoredGamesHandler,
    SaveBackupHandler,
    WriteBackupsHandler,
  ],
})
export class BackupsModule {}
