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
import { FIND_LEADERS, MISSING_LEADERS, type Among } from './leaders.sql.js';
import { PERIODS, type Period } from './periods.js';

/** Until a year has its leaders, the leaderboard of each of its days reads every player. */
export class FindLeaders extends Command<void> {}

export const FIND_LEADERS_HANDLER: JobHandler = {
  job: new JobDefinition('find-leaders', BULK_QUEUE),
  command: () => new FindLeaders(),
  findUndone: async (manager) => {
    for (const period of PERIODS)
      if ((await MISSING_LEADERS.run(connectionOf(manager), period)).length > 0) return [{}];
    return [];
  },
};

@CommandHandler(FindLeaders)
export class FindLeadersHandler implements ICommandHandler<FindLeaders> {
  constructor(
    private readonly database: Database,
    private readonly shutdown: Shutdown,
  ) {}

  async execute(): Promise<void> {
    await this.findMissing('year');
    await this.findMissing('month');
  }

  private async findMissing(period: Period): Promise<void> {
    const { pool } = this.database;
    const throttle = new Throttle(pool);
    for (const { board, lastDay } of await MISSING_LEADERS.run(pool, period)) {
      if (this.shutdown.begun) return;
      await throttle.pause();
      await this.database.transaction(async (manager) => {
        // Or a rating job could change the period unseen, and find no row to keep true.
        await takeLock(manager, 'ratings');
        const findAmong = (among: Among): Promise<unknown[]> =>
          FIND_LEADERS.run(connectionOf(manager), board, period, lastDay, among);
        const found = period === 'month' ? await findAmong('leaders of the year') : [];
        if (found.length === 0) await findAmong('everyone');
      });
    }
  }
}
