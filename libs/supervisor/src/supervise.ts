import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './free-port.js';
import { messageOf, type Running } from './protocol.js';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 10_000;

/** One life of a process. */
export interface Attempt {
  /** Resolves to its port. */
  ready: Promise<number>;
  /** Resolves to how it ended, also when it never became ready. */
  ended: Promise<string>;
  stop(): Promise<void>;
}

/** Launches a process, and launches it again whenever it ends before `stop`. */
export async function supervise(
  name: string,
  launch: (port: number) => Attempt,
): Promise<Required<Running>> {
  // Reserved here, so that it is still free after a crash.
  let current = launch(await freePort());
  const port = await current.ready;
  let stopped = false;

  async function restartAfterCrashes(): Promise<void> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      const since = Date.now();
      const how = await current.ended;
      if (Date.now() - since > LONGEST_PAUSE_MS) pause = FIRST_PAUSE_MS;
      await sleep(pause, undefined, { ref: false });
      if (stopped) return;
      console.error(`The ${name} ended (${how}). Starting it again.`);
      current = launch(port);
      current.ready.catch((error: unknown) => stopped || console.error(messageOf(error)));
    }
  }
  void restartAfterCrashes();

  // Between a crash and the restart, nothing else may be keeping this process alive.
  const keepAlive = setInterval(() => undefined, LONGEST_PAUSE_MS);
  return {
    port,
    stop() {
      stopped = true;
      clearInterval(keepAlive);
      return current.stop();
    },
  };
}
