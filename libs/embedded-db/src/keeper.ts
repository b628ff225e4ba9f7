// The process that runs a folder's database, and shuts it down when its parent goes.
import { runAsChild } from '@istaka/supervisor';
import { DataFolder, type Engine } from './data-folder.js';
import { takeKeeperLock } from './keeper-lock.js';
import { startPglite } from './pglite/start.js';
import { startPostgres } from './postgres/start.js';

export interface KeeperJob {
  folder: string;
  engine: Engine;
  password: string;
}

runAsChild(async (job: KeeperJob, port) => {
  const folder = new DataFolder(job.folder);
  process.once('exit', await takeKeeperLock(folder, () => process.connected));
  if (job.engine === 'pglite') return startPglite(folder, job.password, port);
  const server = await startPostgres(folder, job.password, port);
  // The keeper ends with its server, and the supervisor starts both again.
  void server.crashed.then(() => process.exit(1));
  return server;
});
