import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { Database, Shutdown, Throttle, write, type JobHandler } from '../../platform/index.js';
import { MeasuredGames } from '../fair-play/measured-games.js';
import { Analyses, RUN_ANALYSIS, type Request } from './analyses.js';
import { AnalysisEntity } from './analysis.entity.js';
import { Engine } from './engine.js';

/** Then others in line have their turn. */
const GAMES_AT_A_TIME = 10;

export class RunAnalysis extends Command<null> {}

function isAnyWaiting(manager: EntityManager): Promise<boolean> {
  return manager.existsBy(AnalysisEntity, { state: 'waiting' });
}

export const RUN_ANALYSIS_HANDLER: JobHandler = {
  job: RUN_ANALYSIS,
  command: () => new RunAnalysis(),
  findUndone: async (manager) => ((await isAnyWaiting(manager)) ? [{}] : []),
};

@CommandHandler(RunAnalysis)
export class RunAnalysisHandler implements ICommandHandler<RunAnalysis> {
  constructor(
    private readonly database: Database,
    private readonly analyses: Analyses,
    private readonly engine: Engine,
    private readonly games: MeasuredGames,
    private readonly shutdown: Shutdown,
  ) {}

  async execute(): Promise<null> {
    const { manager, pool } = this.database;
    const request = await this.analyses.takeNext();
    if (!request) return null;
    const throttle = new Throttle(pool);
    await throttle.pause();
    await this.work(request);
    if (this.shutdown.begun || !(await isAnyWaiting(manager))) return null;
    await throttle.pause();
    await write(manager, RUN_ANALYSIS.request({}));
    return null;
  }

  private async work(request: Request): Promise<void> {
    const { question } = request;
    if (question.kind === 'batch') {
      for (const id of question.gameIds.slice(0, GAMES_AT_A_TIME)) {
        if (this.shutdown.begun || !(await this.games.measure(id))) return;
      }
      const gameIds = question.gameIds.slice(GAMES_AT_A_TIME);
      return this.analyses.leave(request, { ...question, gameIds });
    }
    const answer = await this.engine.answer(question);
    if (answer === 'stopped') return;
    return answer === 'failed'
      ? this.analyses.fail(request)
      : this.analyses.answer(request, answer);
  }
}
