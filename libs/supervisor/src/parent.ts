import { type ChildProcess, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort } from './free-port.js';
import { messageOf, type Order, type Report, type Running, STOP_DEADLINE_MS } from './protocol.js';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 10_000;
// Otherwise glibc keeps what V8's compiler threads have freed: over 100 MB beside PGlite.
const THRIFTY_MALLOC = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '262144' };
// On Windows a detached child has no console, and what it writes to ours is lost.
const OUTPUT = process.platform === 'win32' ? 'pipe' : 'inherit';

interface Attempt {
  child: ChildProcess;
  ready: Promise<number>;
  ended: Promise<string>;
}

function launch<Job>(name: string, entry: URL, order: Order<Job>): Attempt {
  // Detached, so that Ctrl-C reaches the parent alone and it can stop its children in order.
  const child = spawn(process.execPath, [fileURLToPath(entry)], {
    stdio: ['ignore', OUTPUT, OUTPUT, 'ipc'],
    env: { ...THRIFTY_MALLOC, ...process.env },
    detached: true,
    windowsHide: true,
  });
  // Not by `pipe`, which stops reading when our own output fails, and so would block the child.
  child.stdout?.on('data', (bytes: Buffer) => process.stdout.write(bytes));
  child.stderr?.on('data', (bytes: Buffer) => process.stderr.write(bytes));
  const ended = new Promise<string>((resolve) => {
    child.once('exit', (code, signal) => resolve(signal ?? `status ${code}`));
    child.on('error', (error) => resolve(error.message));
  });
  const ready = new Promise<number>((resolve, reject) => {
    child.once('message', (report: Report) =>
      report.type === 'ready' ? resolve(report.port) : reject(new Error(report.reason)),
    );
    // Unlike 'exit', 'close' comes after the child's last message.
    child.once('close', () => {
      void ended.then((how) => reject(new Error(`The ${name} ended while starting (${how}).`)));
    });
  });
  child.send(order, () => undefined);
  return { child, ready, ended };
}

async function dismiss({ child, ended }: Attempt): Promise<void> {
  if (child.connected) child.disconnect();
  const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_DEADLINE_MS);
  await ended;
  clearTimeout(deadline);
}

/** Starts a child once, and stops it when it is ready. All its memory then goes back to the system. */
export async function runTask<Job>(name: string, entry: URL, job: Job): Promise<void> {
  const attempt = launch(name, entry, { job, port: 0 });
  await attempt.ready;
  await dismiss(attempt);
}

/** Runs a file that calls `runAsChild`, and runs it again whenever it ends before `stop`. */
export async function superviseChild<Job>(
  name: string,
  entry: URL,
  job: Job,
): Promise<Required<Running>> {
  // Reserved here, so that the child finds it still free after a crash.
  let current = launch(name, entry, { job, port: await freePort() });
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
      current = launch(name, entry, { job, port });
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
      return dismiss(current);
    },
  };
}
