import type { SystemState } from '@istaka/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import type { QueueDefinition } from './jobs.js';
import type { Queues } from './queues.js';

type QueueState = NonNullable<SystemState['queues']>[number];

const ANSWER_MS = 2000;

async function stateOf(queues: Queues, { name }: QueueDefinition): Promise<QueueState> {
  const queue = await queues.queue(name);
  const {
    waiting = 0,
    active = 0,
    delayed = 0,
    failed = 0,
  } = await queue.getJobCounts('waiting', 'active', 'delayed', 'failed');
  const failures = (failed > 0 ? await queue.getFailed(0, 19) : []).map((job) => ({
    job: job.name,
    reason: job.failedReason,
    time: new Date(job.finishedOn ?? job.timestamp).toISOString(),
  }));
  const [first] = waiting > 0 ? await queue.getWaiting(0, 0) : [];
  // A job that was tried before has waited only since then.
  const oldest = first
    ? new Date(first.processedOn ?? first.timestamp + first.delay).toISOString()
    : null;
  return { name, waiting, active, delayed, failed, oldest, failures };
}

/** Null when the queues do not answer. BullMQ itself would wait for as long as Redis is away. */
export function queueStates(queues: Queues): Promise<QueueState[] | null> {
  const states = Promise.all(queues.definitions.map((queue) => stateOf(queues, queue)));
  return Promise.race([states.catch(() => null), sleep(ANSWER_MS, null, { ref: false })]);
}
