import { Piscina } from 'piscina';

// By way of dist, because tests load this file from src and Node cannot run TypeScript.
const BUILT_SOURCE = new URL('../../dist/', import.meta.url);
const IDLE_MS = 10_000;
const SMALL_FILE_BYTES = 64 * 1024;
// On macOS it would slow the whole process, and not the thread alone.
const LOWEST_PRIORITY = process.platform === 'linux' ? 19 : 0;

type Work<Input, Output> = (input: Input) => Output | Promise<Output>;

/**
 * Runs `work`, which `file` exports, where it cannot hold up moves. Each kind of work has one
 * thread, so that many requests cannot use up the cores or the memory. The thread loads `file`
 * with all its imports, so that file should import no other module. One that `yields` gets only the
 * processor time that others leave.
 */
export function inThread<Input, Output>(
  file: string,
  work: Work<Input, Output>,
  { yields = false } = {},
): (input: Input, signal?: AbortSignal) => Promise<Output> {
  let pool: Piscina<Input, Output> | undefined;
  return (input, signal) => {
    pool ??= new Piscina({
      filename: new URL(file, BUILT_SOURCE).href,
      name: work.name,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      niceIncrement: yields ? LOWEST_PRIORITY : 0,
    });
    return pool.run(input, { signal });
  };
}

/** A small file is read sooner than a thread starts. A workbook is a zip, and may unpack to far more. */
export function inThreadIfLarge<Upload extends { readonly bytes: Uint8Array }, Output>(
  file: string,
  read: Work<Upload, Output>,
): (upload: Upload) => Promise<Output> {
  const readInThread = inThread(file, read);
  return async (upload) => {
    const { bytes } = upload;
    const isZip = String.fromCharCode(...bytes.subarray(0, 2)) === 'PK';
    return isZip || bytes.length > SMALL_FILE_BYTES ? readInThread(upload) : read(upload);
  };
}
