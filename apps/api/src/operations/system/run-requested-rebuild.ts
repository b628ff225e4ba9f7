import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { readFact } from '../../platform/database/installation.js';
import { Rebuild } from './rebuild.js';

export class RunRequestedRebuild extends Command<void> {}

@CommandHandler(RunRequestedRebuild)
export class RunRequestedRebuildHandler implements ICommandHandler<RunRequestedRebuild> {
  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
  ) {}

  async execute(): Promise<void> {
    const request = await readFact(this.database.pool, 'rebuild');
    if (!request || request.finishedAt) return;
    await this.commands.execute(new Rebuild());
    // A request that came meanwhile stays open, and has its own job.
    await this.database.rows(
      `UPDATE installation SET value = $1 WHERE name = 'rebuild' AND value ->> 'requestedAt' = $2`,
      [{ ...request, finishedAt: new Date().toISOString() }, request.requestedAt],
    );
  }
}
