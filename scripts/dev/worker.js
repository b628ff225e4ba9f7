import { readSettings, startWorker } from '@istaka/api';
import { runAsChild } from '@istaka/supervisor';

runAsChild(({ database }) =>
  startWorker({ ...readSettings(process.env), database, redisUrl: null }),
);
