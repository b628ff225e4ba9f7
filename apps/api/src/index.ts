import 'reflect-metadata';

export { SettingError, readSettings, type Settings } from './settings.js';
export * from './start.js';
