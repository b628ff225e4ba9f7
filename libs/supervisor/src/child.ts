import { shedMemoryWhenIdle } from './idle-memory.js';
import { outliveOutput } from './output.js';
import { messageOf, type Order, type Report, type Running, STOP_DEADLINE_MS } from './protocol.js';

function report(message: Report): Promise<void> {
  // Sending fails only when the parent has gone, and then the child is stopping anyway.
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

/**
 * The body of a file that `superviseChild` forks. The child stops when its channel closes, which
 * the system does for a parent that dies, even by `kill -9`.
 */
export function runAsChild<Job>(start: (job: Job, port: number) => Promise<Running>): void {
  outliveOutput();
  shedMemoryWhenIdle();
  const dismissed = new Promise<void>((resolve) => {
    process.once('disconnect', resolve).on('SIGTERM', resolve).on('SIGINT', resolve);
  });
  void dismissed.then(() => setTimeout(() => process.exit(1), STOP_DEADLINE_MS).unref());

  process.once('message', async ({ job, port }: Order<Job>) => {
    let running: Running;
    try {
      running = await start(job, port);
    } catch (error) {
      await report({ type: 'failed', reason: messageOf(error) });
      process.exit(1);
    }
    await report({ type: 'ready', port: running.port ?? 0 });
    await dismissed;
    await running.stop();
    process.exit(0);
  });
}

/** For `runTask`, where the start is all the work. It is cut short as soon as its parent has gone. */
export function runAsTask<Job>(task: (job: Job) => Promise<void>): void {
  process.once('disconnect', () => process.exit());
  runAsChild(async (job: Job) => {
    await task(job);
    return { stop: () => Promise.resolve() };
  });
}
