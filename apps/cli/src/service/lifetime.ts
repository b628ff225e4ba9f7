import { messageOf, outliveOutput, type Running } from '@istaka/supervisor';
import { EXIT_UNREADABLE } from '../input.js';
import { stopRequested } from './stop-request.js';

const STOP_DEADLINE_MS = 30_000;

/** Starts a part, which is then stopped when the command ends, the latest first. */
export type Own = <Part extends Running>(start: () => Promise<Part>) => Promise<Part>;

function fail(error: unknown): void {
  const isBug = error instanceof TypeError || error instanceof ReferenceError;
  console.error(isBug ? error : messageOf(error));
  process.exitCode = EXIT_UNREADABLE;
}

async function run(work: (own: Own) => Promise<void>): Promise<never> {
  const parts: Promise<Running>[] = [];
  let ending = false;
  const own: Own = (start) => {
    if (ending) return Promise.reject(new Error('Stopped while starting.'));
    const part = start();
    parts.unshift(part);
    return part;
  };

  await work(own).catch(fail);
  ending = true;
  // Children notice by themselves if this process has to leave without them.
  setTimeout(() => {
    fail('Gave up waiting for a clean stop.');
    process.exit();
  }, STOP_DEADLINE_MS);
  for (const part of parts) {
    const running = await part.catch(() => undefined);
    await running?.stop().catch(fail);
  }
  process.exit();
}

/** For a server: stays in the foreground after `start`, until it is asked to stop. */
export function runUntilStopped(start: (own: Own) => Promise<void>): Promise<never> {
  outliveOutput();
  const stop = stopRequested();
  return run((own) => Promise.race([stop, start(own).then(() => stop)]));
}

/** For a task: being stopped before its end is a failure. */
export function runToEnd(task: (own: Own) => Promise<void>): Promise<never> {
  const stop = stopRequested().then(() => Promise.reject(new Error('Stopped before the end.')));
  return run((own) => Promise.race([stop, task(own)]));
}
