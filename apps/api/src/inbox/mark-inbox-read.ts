import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { markNoticesRead } from '../people/index.js';
import { Database, type Caller } from '../platform/index.js';

export class MarkInboxRead extends Command<void> {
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

  async execute({ caller, until }: MarkInboxRead): Promise<void> {
    await markNoticesRead(this.database.manager, caller.playerId, until);
  }
}
