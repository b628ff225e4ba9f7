import { pairRound, type PairingOutcome, type PairingTask } from '@istaka/tournament';
import { Worker } from 'node:worker_threads';

/** A field up to this size is paired sooner than a thread starts. */
const SMALL_FIELD = 64;

/** A large field takes seconds, which must not hold up the moves that this process also takes. */
export function pairAside(task: PairingTask): Promise<PairingOutcome> {
  const { division, request } = task;
  if (division.entrants.length <= SMALL_FIELD) return Promise.resolve(pairRound(division, request));
  return new Promise((resolve, reject) => {
    new Worker(new URL('./pairing-thread.js', import.meta.url), { workerData: task })
      .once('message', resolve)
      .once('error', reject);
  });
}
