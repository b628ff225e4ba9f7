import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, type Caller, type Refusal } from '../platform/index.js';
import { mayChange } from './may-change.js';
import { SeasonEntity } from './season.entity.js';

/** Its tournaments stay as they are. One that is gone already is no fault, so a retry succeeds. */
export class DeleteSeason extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(DeleteSeason)
export class DeleteSeasonHandler implements ICommandHandler<DeleteSeason> {
  constructor(private readonly database: Database) {}

  async execute({ caller, id }: DeleteSeason): Promise<Refusal | null> {
    const stored = await this.database.manager.findOneBy(SeasonEntity, { id });
    if (stored && !mayChange(caller, stored)) return refuse('forbidden');
    await this.database.manager.delete(SeasonEntity, { id });
    return null;
  }
}
