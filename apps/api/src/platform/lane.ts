import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Runs work one piece at a time, and lets the event loop turn before each. However much waits in a
 * lane, it takes one database connection and holds up a write by one piece.
 */
export class Lane {
  private last: Promise<unknown> = Promise.resolve();

  /** `work` must not wait for this same lane. */
  run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(() => nextTurn()).then(work);
    this.last = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }
}
