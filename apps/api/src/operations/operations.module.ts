import { ON_ERASED_TEXTS } from '../corrections/index.js';
import { GamesModule } from '../games/index.js';
import { ON_ERASURE } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { BACK_UP_COMPLETED_ROUNDS, WRITE_BACKUP_HANDLER } from './backups/backup-schedule.js';
import { BackupsController } from './backups/backups.controller.js';
import { ChooseBackupFolderHandler } from './backups/choose-backup-folder.js';
import { DownloadBackupHandler } from './backups/download-backup.js';
import { GetBackupStatusHandler } from './backups/get-backup-status.js';
import { HoldRestoredGamesHandler } from './backups/hold-restored-games.js';
import { CompareRestoredHandler } from './backups/prove-backup.js';
import { SaveBackupHandler } from './backups/save-backup.js';
import { BackupSettings } from './backups/settings.js';
import { WriteBackupsHandler } from './backups/write-backups.js';
import {
  LIST_ERASURES_HANDLER,
  ListErasuresHandler,
  requestListing,
} from './erasures/list-erasures.js';
import { KeysController } from './keys/keys.controller.js';
import { RotateKeyHandler } from './keys/rotate-key.js';
import { CONTINUE_REBUILD_HANDLER, ContinueRebuildHandler } from './system/continue-rebuild.js';
import { COUNT_GAMES_HANDLER, CountGamesHandler } from './system/game-counts.js';
import { GetSystemStateHandler } from './system/get-system-state.js';
import { RebuildHandler } from './system/rebuild.js';
import { RequestRebuildHandler } from './system/request-rebuild.js';
import { RetryFailedJobsHandler } from './system/retry-failed-jobs.js';
import { REBUILD_HANDLER, RunRequestedRebuildHandler } from './system/run-requested-rebuild.js';
import { SystemController } from './system/system.controller.js';

@Feature({
  imports: [GamesModule],
  controllers: [BackupsController, KeysController, SystemController],
  providers: [
    ChooseBackupFolderHandler,
    CompareRestoredHandler,
    ContinueRebuildHandler,
    CountGamesHandler,
    DownloadBackupHandler,
    GetBackupStatusHandler,
    GetSystemStateHandler,
    HoldRestoredGamesHandler,
    ListErasuresHandler,
    RebuildHandler,
    RequestRebuildHandler,
    RetryFailedJobsHandler,
    RotateKeyHandler,
    RunRequestedRebuildHandler,
    SaveBackupHandler,
    WriteBackupsHandler,
  ],
  reactions: [BACK_UP_COMPLETED_ROUNDS],
  jobs: [
    WRITE_BACKUP_HANDLER,
    LIST_ERASURES_HANDLER,
    REBUILD_HANDLER,
    CONTINUE_REBUILD_HANDLER,
    COUNT_GAMES_HANDLER,
  ],
  adapters: [ON_ERASURE.adapter(requestListing), ON_ERASED_TEXTS.adapter(requestListing)],
  settings: [BackupSettings],
})
export class OperationsModule {}
