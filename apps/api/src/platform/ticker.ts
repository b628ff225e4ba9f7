import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from './log.js';

/** A sleep that the signal cuts short. */
export function rest(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}

type Task = (stopping: AbortSignal) => Promise<unknown>;

/** Repeats a task with a pause between runs. It outlives failures, and logs the first of a run. */
export class Ticker {
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;

  constructor(name: string, pauseMs: number, log: Log, task: Task) {
    this.running = this.repeat(name, pauseMs, log, task);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async repeat(name: string, pauseMs: number, log: Log, task: Task): Promise<void> {
    const { signal } = this.stopping;
    let failing = false;
    while (!signal.aborted) {
      try {
        await task(signal);
        failing = false;
      } catch (error) {
        if (!failing) log.error(`${name} failed, and will be tried again`, error);
        failing = true;
      }
      await rest(pauseMs, signal);
    }
  }
}
