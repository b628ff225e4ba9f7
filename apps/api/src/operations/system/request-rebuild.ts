import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRows } from '../../people/index.js';
import { Database, write, type Caller, type Refusal } from '../../platform/index.js';
import { REBUILD, REBUILD_REQUEST } from './rebuild-request.js';

export class RequestRebuild extends Command<Refusal | null> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(RequestRebuild)
export class RequestRebuildHandler implements ICommandHandler<RequestRebuild> {
  constructor(private readonly database: Database) {}

  execute({ caller }: RequestRebuild): Promise<Refusal | null> {
    return this.database.once(caller.idempotency, async (manager) => {
      await REBUILD_REQUEST.write(manager, {
        requestedAt: new Date().toISOString(),
        finishedAt: null,
      });
      await write(manager, REBUILD.request({}), ...officialsLogRows(caller, 'started-rebuild', ''));
      return null;
    });
  }
}
