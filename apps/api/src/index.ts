import 'reflect-metadata';

export { BadBackup } from './operations/backups/backup-file.js';
export { nodeCryptography } from './platform/keys/node-cryptography.js';
export { prepareDatabase } from './platform/database/prepare-database.js';
export { SETTING_NAMES, SettingError, readSettings, type Settings } from './app/settings.js';
export * from './app/start.js';
