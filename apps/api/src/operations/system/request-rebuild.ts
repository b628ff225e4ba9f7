import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRow } from '../../people/index.js';
import { Database, write, type Caller } from '../../platform/index.js';
import { REBUILD, REBUILD_REQUEST } from './run-requested-rebuild.js';

export class RequestRebuild extends Command<void> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(RequestRebuild)
export class RequestRebuildHandler implements ICommandHandler<RequestRebuild> {
  constructor(private readonly database: Database) {}

  execute({ caller }: RequestRebuild): Promise<void> {
    return this.database.transaction(async (manager) => {
      await REBUILD_REQUEST.write(manager, {
        requestedAt: new Date().toISOString(),
        finishedAt: null,
      });
      await write(manager, REBUILD.request({}), officialsLogRow(caller, 'started-rebuild', ''));
    });
  }
}
