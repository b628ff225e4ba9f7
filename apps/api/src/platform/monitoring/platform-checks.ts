import type { Fault } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { statfs } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '../database/database.js';
import { isTimeout } from '../database/failures.js';
import { outboxState } from '../jobs/outbox-state.js';
import { queueStates } from '../jobs/queue-states.js';
import { Queues } from '../jobs/queues.js';
import { PlatformSettings } from '../settings.js';
import type { HealthCheck } from './health-check.js';

const ANSWER_MS = 3000;
const LOW_SPACE_MB = 250;
const LATE_MS = 60_000;
/** A job may rightly wait this long behind an import or a rebuild. */
const LATE_BEHIND_OTHERS_MS = 60 * 60_000;

const RECENT_FAILURE_MS = 60 * 60_000;

function unlessSilent(answer: Promise<Fault | null>, silence: Fault): Promise<Fault | null> {
  return Promise.race([answer, sleep(ANSWER_MS, silence, { ref: false })]);
}

@Injectable()
export class DatabaseCheck implements HealthCheck {
  readonly stops = ['api', 'worker'] as const;

  constructor(private readonly database: Database) {}

  findFault(): Promise<Fault | null> {
    const detail = 'No answer from the database';
    const hangs = { code: 'database-hangs', detail };
    const answer = this.database.ping().then(
      () => null,
      (error: unknown) => (isTimeout(error) ? hangs : { code: 'database-away', detail }),
    );
    return unlessSilent(answer, hangs);
  }
}

@Injectable()
export class DiskCheck implements HealthCheck {
  readonly stops = [];

  constructor(private readonly settings: PlatformSettings) {}

  async findFault(): Promise<Fault | null> {
    const { folder } = this.settings.database;
    if (!folder) return null;
    const stalls = { code: 'disk-stalls', detail: "The data folder's disk does not answer" };
    const answer = statfs(folder).then(
      ({ bavail, bsize }) => {
        const megabytes = Math.floor((bavail * bsize) / 2 ** 20);
        const detail = `The data folder's disk has ${String(megabytes)} MB left`;
        return megabytes < LOW_SPACE_MB ? { code: 'disk-nearly-full', detail } : null;
      },
      () => stalls,
    );
    return unlessSilent(answer, stalls);
  }
}

/** Play goes on without the queues, so they stop only a worker. */
@Injectable()
export class QueuesCheck implements HealthCheck {
  readonly stops = ['worker'] as const;

  constructor(private readonly queues: Queues) {}

  async findFault(): Promise<Fault | null> {
    return (await queueStates(this.queues))
      ? null
      : { code: 'queues-away', detail: 'No answer from the queues' };
  }
}

@Injectable()
export class JobsCheck implements HealthCheck {
  readonly stops = [];

  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
  ) {}

  async findFault(): Promise<Fault | null> {
    const outbox = { name: 'the outbox', active: 0, ...(await outboxState(this.database.manager)) };
    const queues = (await queueStates(this.queues)) ?? [];
    for (const { name, oldest, active } of [outbox, ...queues]) {
      const waitedMs = oldest ? Date.now() - Date.parse(oldest) : 0;
      if (waitedMs < (active > 0 ? LATE_BEHIND_OTHERS_MS : LATE_MS)) continue;
      const seconds = String(Math.round(waitedMs / 1000));
      return { code: 'jobs-late', detail: `A job has waited ${seconds}  s in ${name}` };
    }
    const failed = queues
      .flatMap(({ failures }) => failures)
      .find(({ time }) => Date.now() - Date.parse(time) < RECENT_FAILURE_MS);
    return failed ? { code: 'jobs-failed', detail: `The job ${failed.job} has failed` } : null;
  }
}
