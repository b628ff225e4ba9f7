import { mkdir } from 'node:fs/promises';
import type { EntityManager } from 'typeorm';
import { InstallationValue } from '../../platform/index.js';

export abstract class BackupSettings {
  /** Where automatic backups go. */
  abstract readonly backupFolder: string | null;
}

export const SECOND_FOLDER = new InstallationValue<string>('second-backup-folder');

export async function backupFolders(
  manager: EntityManager,
  { backupFolder }: BackupSettings,
): Promise<string[]> {
  return [backupFolder, await SECOND_FOLDER.read(manager)].filter((folder) => folder !== null);
}

/** The second folder is never made: on an unplugged stick it would land on the laptop's own disk. */
export async function openBackupFolders(
  manager: EntityManager,
  settings: BackupSettings,
): Promise<string[]> {
  if (settings.backupFolder)
    await mkdir(settings.backupFolder, { recursive: true, mode: 0o700 }).catch(() => undefined);
  return backupFolders(manager, settings);
}
