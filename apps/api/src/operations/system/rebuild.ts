import { rebuildProjections } from '@istaka/event-store';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { Pace } from '../../platform/database/throttle.js';
import { GAME } from '../../games/game.aggregate.js';
import { IDENTITIES } from '../../people/players/merges.aggregate.js';
import { RateGames } from '../../ratings/rate-games.js';
import { TOURNAMENT } from '../../tournaments/tournament.aggregate.js';

/** Makes every read model again from the log. The service may stay up meanwhile. */
export class Rebuild extends Command<{ streams: number }> {}

@CommandHandler(Rebuild)
export class RebuildHandler implements ICommandHandler<Rebuild> {
  constructor(
    private readonly database: Database,
    private readonly commands: CommandBus,
  ) {}

  async execute(): Promise<{ streams: number }> {
    const { pool } = this.database;
    const { giveWay } = new Pace(pool);
    const streams = await rebuildProjections(pool, GAME, giveWay);
    await rebuildProjections(pool, IDENTITIES, giveWay);
    await rebuildProjections(pool, TOURNAMENT, giveWay);
    await this.commands.execute(new RateGames(true));
    return { streams };
  }
}
