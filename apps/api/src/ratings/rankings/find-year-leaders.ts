import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  BULK_QUEUE,
  Database,
  JobDefinition,
  Shutdown,
  Throttle,
  connectionOf,
  takeLock,
  type JobHandler,
} from '../../platform/index.js';
import { FIND_YEAR_LEADERS, YEAR_WITHOUT_LEADERS } from './year-leaders.sql.js';

/** Until a year has its leaders, the leaderboard of each of its days reads every player. */
export class FindYearLeaders extends Command<void> {}

export const FIND_YEAR_LEADERS_HANDLER: JobHandler = {
  job: new JobDefinition('find-year-leaders', BULK_QUEUE),
  command: () => new FindYearLeaders(),
  findUndone: async (manager) =>
    (await YEAR_WITHOUT_LEADERS.run(connectionOf(manager))).map(() => ({})),
};

@CommandHandler(FindYearLeaders)
export class FindYearLeadersHandler implements ICommandHandler<FindYearLeaders> {
  constructor(
    private readonly database: Database,
    private readonly shutdown: Shutdown,
  ) {}

  async execute(): Promise<void> {
    const { pool } = this.database;
    const throttle = new Throttle(pool);
    while (!this.shutdown.begun) {
      const [missing] = await YEAR_WITHOUT_LEADERS.run(pool);
      if (!missing) return;
      await throttle.pause();
      await this.database.transaction(async (manager) => {
        // Or a rating job could change the year unseen, and find no row to keep true.
        await takeLock(manager, 'ratings');
        await FIND_YEAR_LEADERS.run(connectionOf(manager), missing.board, missing.year);
      });
    }
  }
}
