import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GAME } from '../../games/index.js';
import { Projections } from '../../platform/index.js';

/** Makes every read model again from the log. The service may stay up meanwhile. */
export class Rebuild extends Command<{ streams: number }> {}

@CommandHandler(Rebuild)
export class RebuildHandler implements ICommandHandler<Rebuild> {
  constructor(private readonly projections: Projections) {}

  async execute(): Promise<{ streams: number }> {
    return { streams: (await this.projections.rebuildAll()).get(GAME.kind) ?? 0 };
  }
}
