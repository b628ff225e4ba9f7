import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import {
  BULK_QUEUE,
  Database,
  JobDefinition,
  Rebuilder,
  Shutdown,
  rebuildProgress,
  write,
  type JobHandler,
} from '../../platform/index.js';
import { REBUILD, REBUILD_REQUEST } from './rebuild-request.js';

/** How many workers can take part. A sweep queues each lane's next turn when its last has ended. */
const LANES = 16;
/** Short, so that an import waits for some turns and not for the whole rebuild. */
const TURN_MS = 3000;

export const CONTINUE_REBUILD = new JobDefinition<{ lane: number }>('continue-rebuild', BULK_QUEUE);

export async function lanesWithWork(manager: EntityManager): Promise<{ lane: number }[]> {
  const progress = await rebuildProgress(manager);
  if (!progress) return [];
  // One more than the parts, for the last step.
  const length = Math.min(LANES, progress.parts - progress.partsDone + 1);
  return Array.from({ length }, (_, lane) => ({ lane }));
}

/** A worker's turn at the rebuild that is under way, whoever began it. */
export class ContinueRebuild extends Command<void> {}

export const CONTINUE_REBUILD_HANDLER: JobHandler = {
  job: CONTINUE_REBUILD,
  command: () => new ContinueRebuild(),
  findUndone: lanesWithWork,
};

@CommandHandler(ContinueRebuild)
export class ContinueRebuildHandler implements ICommandHandler<ContinueRebuild> {
  constructor(
    private readonly database: Database,
    private readonly rebuilder: Rebuilder,
    private readonly shutdown: Shutdown,
  ) {}

  async execute(): Promise<void> {
    const { manager } = this.database;
    if (!(await rebuildProgress(manager))) return;
    const until = performance.now() + TURN_MS;
    await this.rebuilder.doParts(() => this.shutdown.begun || performance.now() > until);
    if (this.shutdown.begun || !(await this.rebuilder.finish())) return;
    const isAwaitedByAdmin = (await REBUILD_REQUEST.read(manager))?.finishedAt === null;
    if (isAwaitedByAdmin) await write(manager, REBUILD.request({}));
  }
}
