import 'reflect-metadata';

export {
  SETTING_NAMES,
  backUp,
  describeApi,
  fillDemo,
  helpRebuild,
  lastBackupFile,
  prepareDatabase,
  proveBackup,
  readSettings,
  rebuildReadModels,
  restore,
  restoreAdmin,
  startApi,
  startNewLog,
  startWorker,
  type HttpSettings,
  type Running,
  type RunningApi,
  type Settings,
} from './app/index.js';
export { BadBackup } from './operations/index.js';
export { SettingError, nodeCryptography } from './platform/index.js';
