import { rebuildProjections } from '@istaka/event-store';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from './database/database.js';
import { GAME } from './games/game.aggregate.js';
import { IDENTITIES } from './players/identities.aggregate.js';
import { RateGames } from './ratings/rate-games.js';
import { TOURNAMENT } from './tournaments/tournament.aggregate.js';

/** Makes every read model again from the log. The service may stay up meanwhile. */
export class Rebuild extends Command<{ streams: number }> {}

@CommandHandler(Rebuild)
export class RebuildHandler implements ICommandHandler<Rebuild> {
  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
  ) {}

  async execute(): Promise<{ streams: number }> {
    const streams = await rebuildProjections(this.database.pool, GAME);
    await rebuildProjections(this.database.pool, IDENTITIES);
    await rebuildProjections(this.database.pool, TOURNAMENT);
    await this.commands.execute(new RateGames(true));
    return { streams };
  }
}
