import { Worker } from 'node:worker_threads';
import type { TASKS } from './thread.js';

type Tasks = typeof TASKS;

// By way of dist, because tests load this file from src and Node cannot run TypeScript.
const THREAD = new URL('../../dist/threads/thread.js', import.meta.url);

const SMALL_FILE_BYTES = 64 * 1024;

/** Whether a file is read sooner than a thread starts. A workbook is a zip, and may unpack to far more. */
export function isQuicklyRead(file: Uint8Array): boolean {
  return file.length <= SMALL_FILE_BYTES && String.fromCharCode(...file.subarray(0, 2)) !== 'PK';
}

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
