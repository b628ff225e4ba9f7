import { Worker } from 'node:worker_threads';
import { runHere, type InputOf, type OutputOf, type TaskName } from './threads/tasks.js';

// By way of dist, because tests load this file from src and Node cannot run TypeScript.
const THREAD = new URL('../../dist/platform/threads/thread.js', import.meta.url);

const SMALL_FILE_BYTES = 64 * 1024;

const lastInLine = new Map<TaskName, Promise<unknown>>();

/**
 * For work that takes seconds, which must not hold up the moves that this process also takes.
 * Each kind runs one at a time, so that many requests cannot use up the cores or the memory.
 */
export function aside<Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const inThread = (): Promise<OutputOf<Name>> =>
    new Promise((resolve, reject) => {
      new Worker(THREAD, { workerData: { name, input } })
        .once('message', resolve)
        .once('error', reject);
    });
  const done = (lastInLine.get(name) ?? Promise.resolve()).then(inThread);
  lastInLine.set(
    name,
    Promise.allSettled([done]).then(() => undefined),
  );
  return done;
}

/** A small file is read sooner than a thread starts. A workbook is a zip, and may unpack to far more. */
export function readUpload<Name extends Extract<TaskName, `read-${string}`>>(
  name: Name,
  upload: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const { bytes } = upload;
  const isZip = String.fromCharCode(...bytes.subarray(0, 2)) === 'PK';
  return (isZip || bytes.length > SMALL_FILE_BYTES ? aside : runHere)(name, upload);
}
