import type { SystemState } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { countGames } from '../../games/index.js';
import {
  BACKGROUND_QUEUE,
  Database,
  InstallationValue,
  JobDefinition,
  type JobHandler,
} from '../../platform/index.js';

/** Up to here, games are counted for each reader. */
const FEW_GAMES = 10_000;
const KEPT_MS = 5 * 60_000;

type Counts = Pick<SystemState['projections'], 'games' | 'outOfStep' | 'countedAt'>;

const LAST_COUNT = new InstallationValue<Counts & { countedAt: string; isDue: boolean }>(
  'game-counts',
);

async function count(manager: EntityManager): Promise<Counts> {
  const countedAt = new Date().toISOString();
  const counts = await countGames(manager);
  const isKept = counts.games > FEW_GAMES;
  if (isKept) await LAST_COUNT.write(manager, { ...counts, countedAt, isDue: false });
  return { ...counts, countedAt: isKept ? countedAt : null };
}

/** Has a worker count again, if a count is kept. */
export async function askForGameCounts(manager: EntityManager): Promise<void> {
  const last = await LAST_COUNT.read(manager);
  if (last && !last.isDue) await LAST_COUNT.replace(manager, last, { ...last, isDue: true });
}

/** Counting reads every game. So where there are many, it gives the last count and its time. */
export async function gameCounts(manager: EntityManager): Promise<Counts> {
  const last = await LAST_COUNT.read(manager);
  if (!last) return count(manager);
  const { games, outOfStep, countedAt } = last;
  if (Math.abs(Date.now() - Date.parse(countedAt)) > KEPT_MS) await askForGameCounts(manager);
  return { games, outOfStep, countedAt };
}

export class CountGames extends Command<void> {}

export const COUNT_GAMES_HANDLER: JobHandler = {
  job: new JobDefinition('count-games', BACKGROUND_QUEUE),
  command: () => new CountGames(),
  findUndone: async (manager) => ((await LAST_COUNT.read(manager))?.isDue ? [{}] : []),
};

@CommandHandler(CountGames)
export class CountGamesHandler implements ICommandHandler<CountGames> {
  constructor(private readonly database: Database) {}

  async execute(): Promise<void> {
    const { manager } = this.database;
    if (!(await count(manager)).countedAt) await LAST_COUNT.write(manager, null);
  }
}
