import { setTimeout as sleep } from 'node:timers/promises';
import { type Attempt, type Running, STOP_DEADLINE_MS, supervise } from '@istaka/supervisor';
import type { DataFolder } from '../data-folder.js';
import { takeKeeperLock } from '../keeper-lock.js';
import { startPostgres } from './start.js';

function launch(folder: DataFolder, password: string, port: number): Attempt {
  const starting = startPostgres(folder, password, port);
  const stop = async (): Promise<void> => (await starting.catch(() => undefined))?.stop();
  return {
    ready: starting.then(() => port),
    ended: starting.then(
      ({ crashed }) => crashed.then(() => 'a crash'),
      () => 'a failed start',
    ),
    // One that is still recovering is shut down when this process ends.
    stop: () => Promise.race([stop(), sleep(STOP_DEADLINE_MS, undefined, { ref: false })]),
  };
}

/** Keeps the folder's PostgreSQL running from this process, which spares a keeper's 50 MB. */
export async function supervisePostgres(
  folder: DataFolder,
  password: string,
): Promise<Required<Running>> {
  const release = await takeKeeperLock(folder);
  try {
    const { port, stop } = await supervise('database', (port) => launch(folder, password, port));
    return { port, stop: () => stop().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
