import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { markNoticesRead } from '../people/index.js';
import { Database, type Caller, type Refusal } from '../platform/index.js';

export class MarkInboxRead extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly until: string,
  ) {
    super();
  }
}

@CommandHandler(MarkInboxRead)
export class MarkInboxReadHandler implements ICommandHandler<MarkInboxRead> {
  constructor(private readonly database: Database) {}

  execute({ caller, until }: MarkInboxRead): Promise<Refusal | null> {
    return this.database.once(caller.idempotency, async (manager) => {
      await markNoticesRead(manager, caller.playerId, until);
      return null;
    });
  }
}
