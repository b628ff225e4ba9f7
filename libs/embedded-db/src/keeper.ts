// The process that runs a folder's database, and shuts it down when its parent goes.
import { runAsChild } from '@istaka/supervisor';
import { DataFolder, type Engine } from './data-folder.js';
import { takeLock } from './lock.js';
import { startPglite } from './pglite/start.js';
import { startPostgres } from './postgres/start.js';

export interface KeeperJob {
  folder: string;
  engine: Engine;
  password: string;
}

const PATIENCE_MS = 15_000;

/** Our parent owns the folder, so any other keeper is an orphan on its way out, or stuck. */
async function succeedOrphan(folder: DataFolder): Promise<() => void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const lock = await takeLock(folder.lock('keeper'));
    if (lock.held) return lock.release;
    if (!process.connected) throw new Error('Stopped while waiting for the data folder.');
    if (Date.now() > deadline) process.kill(lock.holder, 'SIGKILL');
  }
}

runAsChild(async (job: KeeperJob, port) => {
  const folder = new DataFolder(job.folder);
  process.once('exit', await succeedOrphan(folder));
  if (job.engine === 'pglite') return startPglite(folder, job.password, port);
  const server = await startPostgres(folder, job.password, port);
  // The keeper ends with its server, and the supervisor starts both again.
  void server.crashed.then(() => process.exit(1));
  return server;
});
