import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRows } from '../../people/index.js';
import {
  Database,
  Queues,
  queueStates,
  refuse,
  write,
  type Caller,
  type Refusal,
} from '../../platform/index.js';

export class RetryFailedJobs extends Command<Refusal | null> {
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

  async execute({ caller }: RetryFailedJobs): Promise<Refusal | null> {
    if (!(await queueStates(this.queues))) {
      return refuse('unavailable', { detail: 'The queues do not answer' });
    }
    for (const { name } of this.queues.definitions)
      await (await this.queues.queue(name)).retryJobs();
    // Running a job again is always safe, so only the log's row needs the key.
    return this.database.once(caller.idempotency, async (manager) => {
      await write(manager, ...officialsLogRows(caller, 'retried-jobs', ''));
      return null;
    });
  }
}
