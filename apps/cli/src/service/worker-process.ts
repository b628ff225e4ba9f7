import { readSettings, type Settings, startWorker } from '@istaka/api';
import { runAsChild } from '@istaka/supervisor';

export type Stores = Pick<Settings, 'database' | 'redisUrl' | 'backupFolder'>;

// The metrics port is the parent's.
runAsChild((stores: Stores) =>
  startWorker({ ...readSettings(process.env), ...stores, metricsAddress: null }),
);
