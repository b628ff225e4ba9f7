import { Session } from 'node:inspector';

const CHECK_MS = 10_000;
const IDLE_UTILIZATION = 0.1;
const WORTH_COLLECTING_BYTES = 12_000_000;

/**
 * Gives the heap that a burst of work left behind back to the system, once the process is idle.
 * V8 would keep it, since a process that polls never looks idle to it.
 */
export function shedMemoryWhenIdle(): void {
  let since = performance.eventLoopUtilization();
  let lean = 0;
  setInterval(() => {
    const { utilization } = performance.eventLoopUtilization(since);
    since = performance.eventLoopUtilization();
    const grown = process.memoryUsage().heapTotal - lean;
    if (utilization > IDLE_UTILIZATION || grown < WORTH_COLLECTING_BYTES) return;
    // Within the process: this opens no port.
    const session = new Session();
    session.connect();
    session.post('HeapProfiler.collectGarbage', () => {
      lean = process.memoryUsage().heapTotal;
      setImmediate(() => session.disconnect());
    });
  }, CHECK_MS).unref();
}
