import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { writeFact } from '../../platform/database/installation.js';
import { job } from '../../platform/jobs/jobs.js';
import { logged } from '../../people/officials-log/officials-log.js';

export class RequestRebuild extends Command<void> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(RequestRebuild)
export class RequestRebuildHandler implements ICommandHandler<RequestRebuild> {
  constructor(private readonly database: Database) {}

  execute({ caller }: RequestRebuild): Promise<void> {
    return this.database.transaction(async (client) => {
      await writeFact(client, 'rebuild', {
        requestedAt: new Date().toISOString(),
        finishedAt: null,
      });
      await writeRows(client, [job('rebuild', {}), logged(caller, 'started-rebuild', '')]);
    });
  }
}
