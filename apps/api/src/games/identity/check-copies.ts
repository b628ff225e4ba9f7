import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, type JobHandler } from '../../platform/index.js';
import { Copies } from './copies.js';
import { oneLongComparisonAtATime } from './import-lock.js';
import { CHECK_COPIES, areGamesUnchecked } from './unchecked-games.js';

/** Marks the games that have become copies, and unmarks those that no longer are. */
export class CheckCopies extends Command<void> {}

export const CHECK_COPIES_HANDLER: JobHandler = {
  job: CHECK_COPIES,
  command: () => new CheckCopies(),
  findUndone: async (manager) => ((await areGamesUnchecked(manager)) ? [{}] : []),
};

@CommandHandler(CheckCopies)
export class CheckCopiesHandler implements ICommandHandler<CheckCopies> {
  constructor(
    private readonly database: Database,
    private readonly copies: Copies,
  ) {}

  execute(): Promise<void> {
    return oneLongComparisonAtATime(this.database, () => this.copies.checkAll());
  }
}
