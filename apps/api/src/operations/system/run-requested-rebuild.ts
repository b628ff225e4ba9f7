import type { SystemState } from '@istaka/contracts';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  BULK_QUEUE,
  Database,
  InstallationValue,
  JobDefinition,
  type JobHandler,
} from '../../platform/index.js';
import { Rebuild } from './rebuild.js';

export const REBUILD = new JobDefinition('rebuild', BULK_QUEUE);
export const REBUILD_REQUEST = new InstallationValue<NonNullable<SystemState['rebuild']>>(
  'rebuild',
);

export class RunRequestedRebuild extends Command<void> {}

export const REBUILD_HANDLER: JobHandler = {
  job: REBUILD,
  command: () => new RunRequestedRebuild(),
  findUndone: async (manager) =>
    (await REBUILD_REQUEST.read(manager))?.finishedAt === null ? [{}] : [],
};

@CommandHandler(RunRequestedRebuild)
export class RunRequestedRebuildHandler implements ICommandHandler<RunRequestedRebuild> {
  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
  ) {}

  async execute(): Promise<void> {
    const { manager } = this.database;
    const request = await REBUILD_REQUEST.read(manager);
    if (!request || request.finishedAt) return;
    await this.commands.execute(new Rebuild());
    // A request that came meanwhile stays open, and has its own job.
    await REBUILD_REQUEST.replace(manager, request, {
      ...request,
      finishedAt: new Date().toISOString(),
    });
  }
}
