import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { QUEUE_NAMES } from '../../platform/jobs/jobs.js';
import { Queues } from '../../platform/jobs/queues.js';
import { logged } from '../../people/officials-log/officials-log.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { queueStates } from '../../platform/jobs/queue-states.js';

export class RetryFailedJobs extends Command<Refusable<undefined>> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(RetryFailedJobs)
export class RetryFailedJobsHandler implements ICommandHandler<RetryFailedJobs> {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
  ) {}

  async execute({ caller }: RetryFailedJobs): Promise<Refusable<undefined>> {
    if (!(await queueStates(this.queues))) {
      return refuse('unavailable', { detail: 'The queues do not answer' });
    }
    for (const name of QUEUE_NAMES) await (await this.queues.queue(name)).retryJobs();
    await writeRows(this.database.pool, [logged(caller, 'retried-jobs', '')]);
    return undefined;
  }
}
