import { EventStore } from '@istaka/event-store';
import { deadlineOf } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SERVICE } from '../../platform/http/caller.js';
import { GAME } from '../game.aggregate.js';
import { GameWriter } from '../game-writer.js';
import { Heartbeat } from './heartbeat.js';

/** Credits any outage, then lapses or forfeits the game if its time has still run out. */
export class EnforceDeadline extends Command<unknown> {
  constructor(readonly gameId: string) {
    super();
  }
}

@CommandHandler(EnforceDeadline)
export class EnforceDeadlineHandler implements ICommandHandler<EnforceDeadline> {
  constructor(
    private readonly store: EventStore,
    private readonly writer: GameWriter,
    private readonly heartbeat: Heartbeat,
  ) {}

  execute({ gameId }: EnforceDeadline): Promise<unknown> {
    return this.store.execute(SERVICE, async (unit) => {
      const { lastBeat } = await this.heartbeat.uptime();
      const game = await unit.open(GAME, gameId);
      if (!game) return null;
      await this.writer.decide(game, []);
      // Until a beat after the deadline, the service may be in an outage that is not yet noted.
      if ((deadlineOf(game.state) ?? Infinity) > lastBeat) return null;
      return this.writer.decide(game, [{ type: 'enforce-deadline' }]);
    });
  }
}
