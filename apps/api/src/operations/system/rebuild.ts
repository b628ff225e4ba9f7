import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { availableParallelism } from 'node:os';
import { GAME } from '../../games/index.js';
import { Database, PlatformSettings, Rebuilder } from '../../platform/index.js';
import { askForGameCounts } from './game-counts.js';

/** Each thread loads the whole service, which takes about as long as this many parts. */
const PARTS_WORTH_A_THREAD = 10;
const MOST_THREADS = 8;

/**
 * Makes every read model again from the log, or goes on with a rebuild that was cut short. It needs
 * no worker, though those that run take their share. The service may stay up meanwhile.
 */
export class Rebuild extends Command<{ streams: number }> {
  /** `helpInThread` does parts of the rebuild in a new thread. */
  constructor(readonly helpInThread: () => Promise<void>) {
    super();
  }
}

@CommandHandler(Rebuild)
export class RebuildHandler implements ICommandHandler<Rebuild> {
  constructor(
    private readonly database: Database,
    private readonly rebuilder: Rebuilder,
    private readonly settings: PlatformSettings,
  ) {}

  async execute({ helpInThread }: Rebuild): Promise<{ streams: number }> {
    const { rebuilder } = this;
    const plan = await rebuilder.begin(() => rebuilder.projections);
    // PGlite runs one transaction at a time.
    const cores = this.settings.database.engine === 'pglite' ? 1 : availableParallelism();
    const threads = Math.min(cores, MOST_THREADS, (plan?.parts ?? 0) / PARTS_WORTH_A_THREAD);
    const helpers = Array.from({ length: Math.floor(threads) - 1 }, () => helpInThread());
    await Promise.all([rebuilder.runToEnd(), ...helpers]);
    await askForGameCounts(this.database.manager);
    return { streams: plan?.streams[GAME.kind] ?? 0 };
  }
}
