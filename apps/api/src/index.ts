import 'reflect-metadata';

export { BadBackup } from './backups/backup-file.js';
export { nodeCryptography } from './keys/node-cryptography.js';
export { prepareDatabase } from './database/prepare-database.js';
export { SETTING_NAMES, SettingError, readSettings, type Settings } from './settings.js';
export * from './start.js';
