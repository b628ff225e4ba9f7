import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { freePort } from './free-port.js';
import { type Order, type Report, type Running, STOP_DEADLINE_MS } from './protocol.js';
import { type Attempt, supervise } from './supervise.js';

// Otherwise glibc keeps what V8's compiler threads have freed: over 100 MB beside PGlite.
const THRIFTY_MALLOC = { MALLOC_MMAP_THRESHOLD_: '262144' };
// On Windows a detached child has no console, and what it writes to ours is lost.
const OUTPUT = process.platform === 'win32' ? 'pipe' : 'inherit';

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
  async function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_DEADLINE_MS);
    await ended;
    clearTimeout(deadline);
  }
  child.send(order, () => undefined);
  return { ready, ended, stop };
}

/** Starts a child once, and stops it when it is ready. All its memory then goes back to the system. */
export async function runTask<Job>(name: string, entry: URL, job: Job): Promise<void> {
  const attempt = launch(name, entry, { job, port: await freePort() });
  await attempt.ready;
  await attempt.stop();
}

/** Runs a file that calls `runAsChild`, and runs it again whenever it ends before `stop`. */
export function superviseChild<Job>(
  name: string,
  entry: URL,
  job: Job,
): Promise<Required<Running>> {
  return supervise(name, (port) => launch(name, entry, { job, port }));
}
