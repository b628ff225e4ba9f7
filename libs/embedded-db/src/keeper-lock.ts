import type { DataFolder } from './data-folder.js';
import { takeLock } from './lock.js';

const PATIENCE_MS = 15_000;

/** For the folder's owner or its child. Any other keeper is an orphan on its way out, or stuck. */
export async function takeKeeperLock(
  folder: DataFolder,
  isWanted = (): boolean => true,
): Promise<() => void> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const lock = await takeLock(folder.lock('keeper'));
    if (lock.held) return lock.release;
    if (!isWanted()) throw new Error('Stopped while waiting for the data folder.');
    if (Date.now() > deadline) process.kill(lock.holder, 'SIGKILL');
  }
}
