import { setTimeout as sleep } from 'node:timers/promises';

const SHORTEST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 500;

/** Tries until the assertions hold, for what a job or a page does in its own time. */
export async function eventually<Result>(
  attempt: () => Promise<Result>,
  timeoutMs = 40_000,
): Promise<Result> {
  const start = performance.now();
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const waited = performance.now() - start;
      if (waited > timeoutMs) throw error;
      // Asking often would take the processor from the work that is awaited.
      await sleep(Math.min(LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS + waited / 2));
    }
  }
}
