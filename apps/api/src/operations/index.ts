// Backups, restores, rebuilds, signing keys and the system page.
export { BadBackup } from './backups/backup-file.js';
export { GetBackupStatus } from './backups/get-backup-status.js';
export { HoldRestoredGames } from './backups/hold-restored-games.js';
export { loadBackup } from './backups/load-backup.js';
export { CompareRestored, type BackupProof } from './backups/prove-backup.js';
export { SaveBackup } from './backups/save-backup.js';
export { BackupSettings } from './backups/settings.js';
export { OperationsModule } from './operations.module.js';
export { Rebuild } from './system/rebuild.js';
