import { Worker } from 'node:worker_threads';
import type { TASKS } from './thread.js';

type Tasks = typeof TASKS;

// By way of dist, because tests load this file from src and Node cannot run TypeScript.
const THREAD = new URL('../../dist/threads/thread.js', import.meta.url);

/** A file up to this size is read sooner than a thread starts. */
export const SMALL_FILE_BYTES = 64 * 1024;

/** For work that takes seconds, which must not hold up the moves that this process also takes. */
export function aside<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  return new Promise((resolve, reject) => {
    new Worker(THREAD, { workerData: { name, input } })
      .once('message', resolve)
      .once('error', reject);
  });
}
