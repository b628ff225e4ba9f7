import { EventStore } from '@istaka/event-store';
import { isOver } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GAME, GameWriter, Heartbeat, liveOnlineGameIds } from '../../games/index.js';
import { Database, InstallationValue, SERVICE, throwIfRefused } from '../../platform/index.js';

/** True from when a restore has loaded its rows until it has held the live games. */
export const RESTORE_UNFINISHED = new InstallationValue<boolean>('restore-unfinished');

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
    const { manager } = this.database;
    if (!(await RESTORE_UNFINISHED.read(manager))) return { held: 0 };
    // The time since the backup is an outage, which must be credited before the clocks stop.
    await this.heartbeat.beat();
    const live = await liveOnlineGameIds(manager);
    for (const id of live) {
      const refusal = await this.store.execute(SERVICE, async (unit) => {
        const game = await unit.open(GAME, id);
        // An earlier start may have held it, and been cut short.
        if (!game || isOver(game.state) || game.state.timer.stopped === 'restore') return null;
        return this.writer.decide(game, [{ type: 'stop-clock', reason: 'restore' }]);
      });
      throwIfRefused(refusal);
    }
    await RESTORE_UNFINISHED.write(manager, false);
    return { held: live.length };
  }
}
