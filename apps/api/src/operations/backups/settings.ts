import { InstallationValue } from '../../platform/index.js';

export abstract class BackupSettings {
  /** Where automatic backups go. */
  abstract readonly backupFolder: string | null;
}

export const SECOND_FOLDER = new InstallationValue<string>('second-backup-folder');
