import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SERVICE } from '../../platform/http/caller.js';
import { Heartbeat } from '../../games/clocks/heartbeat.js';
import { Database } from '../../platform/database/database.js';
import { readFact, writeFact } from '../../platform/database/installation.js';
import { GameWriter } from '../../games/game-writer.js';
import { GAME } from '../../games/game.aggregate.js';

/**
 * Players may have seen draws that came after the backup, so after a restore each unfinished online
 * game waits for a referee. It runs at every start too, in case the restore was cut short.
 */
export class HoldRestoredGames extends Command<{ held: number }> {}

@CommandHandler(HoldRestoredGames)
export class HoldRestoredGamesHandler implements ICommandHandler<HoldRestoredGames> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly writer: GameWriter,
    private readonly heartbeat: Heartbeat,
  ) {}

  async execute(): Promise<{ held: number }> {
    if (!(await readFact(this.database.pool, 'restore-unfinished'))) return { held: 0 };
    // The time since the backup is an outage, which must be credited before the clocks stop.
    await this.heartbeat.beat();
    const live = await this.database.rows<{ id: string }>(
      `SELECT id FROM games WHERE status IN ('waiting', 'playing') AND kind = 'online'`,
    );
    for (const { id } of live) {
      await this.store.execute(SERVICE, async (unit) => {
        const game = await unit.open(GAME, id);
        return game && this.writer.decide(game, [{ type: 'stop-clock', reason: 'restore' }]);
      });
    }
    await writeFact(this.database.pool, 'restore-unfinished', false);
    return { held: live.length };
  }
}
