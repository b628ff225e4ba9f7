import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';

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
    await this.database.rows(
      'UPDATE accounts SET inbox_read_at = greatest(inbox_read_at, least($2, now())) WHERE player_id = $1',
      [caller.playerId, until],
    );
  }
}
