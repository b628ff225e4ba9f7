import { type Attempt, type Running, supervise } from '@istaka/supervisor';
import type { DataFolder } from '../data-folder.js';
import { takeKeeperLock } from '../keeper-lock.js';
import { startPostgres } from './start.js';

function launch(folder: DataFolder, port: number): Attempt {
  const starting = startPostgres(folder, folder.password(), port);
  return {
    ready: starting.then(() => port),
    ended: starting.then(
      ({ crashed }) => crashed.then(() => 'a crash'),
      () => 'a failed start',
    ),
    stop: async () => (await starting.catch(() => undefined))?.stop(),
  };
}

/** Keeps the folder's PostgreSQL running from this process, which spares a keeper's 50 MB. */
export async function supervisePostgres(folder: DataFolder): Promise<Required<Running>> {
  const release = await takeKeeperLock(folder);
  try {
    const { port, stop } = await supervise('database', (port) => launch(folder, port));
    return { port, stop: () => stop().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
