import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRow } from '../../people/index.js';
import {
  Database,
  Queues,
  queueStates,
  refuse,
  write,
  type Caller,
  type Refusable,
} from '../../platform/index.js';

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
    for (const { name } of this.queues.definitions)
      await (await this.queues.queue(name)).retryJobs();
    await write(this.database.manager, officialsLogRow(caller, 'retried-jobs', ''));
    return undefined;
  }
}
