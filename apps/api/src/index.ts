import 'reflect-metadata';

export { BadBackup } from './backups/backup-file.js';
export { nodeCryptography } from './keys/node-cryptography.js';
export { SettingError, readSettings, type Settings } from './settings.js';
export * from './start.js';
