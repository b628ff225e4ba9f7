import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  Database,
  Queues,
  Rebuilder,
  rebuildProgress,
  type JobHandler,
} from '../../platform/index.js';
import { CONTINUE_REBUILD, lanesWithWork } from './continue-rebuild.js';
import { askForGameCounts } from './game-counts.js';
import { REBUILD, REBUILD_REQUEST } from './rebuild-request.js';

/** Begins the rebuild that an admin asked for, and runs again to mark the request as finished. */
export class RunRequestedRebuild extends Command<void> {}

export const REBUILD_HANDLER: JobHandler = {
  job: REBUILD,
  command: () => new RunRequestedRebuild(),
  async findUndone(manager) {
    const request = await REBUILD_REQUEST.read(manager);
    if (request?.finishedAt !== null) return [];
    return request.hasBegun && (await rebuildProgress(manager)) ? [] : [{}];
  },
};

@CommandHandler(RunRequestedRebuild)
export class RunRequestedRebuildHandler implements ICommandHandler<RunRequestedRebuild> {
  constructor(
    private readonly database: Database,
    private readonly rebuilder: Rebuilder,
    private readonly queues: Queues,
  ) {}

  async execute(): Promise<void> {
    const { manager } = this.database;
    const request = await REBUILD_REQUEST.read(manager);
    if (!request || request.finishedAt) return;
    // A request that replaces this one meanwhile stays as it is, and has its own job.
    if (!request.hasBegun) {
      await this.rebuilder.begin(() => this.rebuilder.projections);
      await REBUILD_REQUEST.replace(manager, request, { ...request, hasBegun: true });
      const lanes = await lanesWithWork(manager);
      const turns = lanes.map((payload) => ({ job: CONTINUE_REBUILD.name, payload, run_at: null }));
      // As a sweep would, only sooner.
      await this.queues.add(turns, true);
    } else if (!(await rebuildProgress(manager))) {
      await askForGameCounts(manager);
      const finishedAt = new Date().toISOString();
      await REBUILD_REQUEST.replace(manager, request, { ...request, finishedAt });
    }
  }
}
