import { EventStore } from '@istaka/event-store';
import { deadlineOf } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { LessThan } from 'typeorm';
import { SERVICE, type JobHandler } from '../../platform/index.js';
import {
  ENFORCE_DEADLINE,
  NEAR_DEADLINE_MS,
  timeToEnforce,
  unsettledGames,
  type GameJob,
} from '../game-jobs.js';
import { GameWriter } from '../game-writer.js';
import { GAME } from '../game.aggregate.js';
import { Heartbeat } from './heartbeat.js';

/** Credits any outage, then lapses or forfeits the game if its time has still run out. */
export class EnforceDeadline extends Command<unknown> {
  constructor(readonly gameId: string) {
    super();
  }
}

export const ENFORCE_DEADLINE_HANDLER: JobHandler<GameJob> = {
  job: ENFORCE_DEADLINE,
  command: ({ gameId }) => new EnforceDeadline(gameId),
  async findUndone(manager) {
    const soon = new Date(Date.now() + NEAR_DEADLINE_MS);
    const games = await unsettledGames(manager, { deadline: LessThan(soon) });
    return games.map(({ id, deadline }) => ({
      gameId: id,
      runAt: timeToEnforce(Number(deadline)),
    }));
  },
};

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
      const refusal = await this.writer.decide(game, []);
      if (refusal) return refusal;
      // Until a beat after the deadline, the service may be in an outage that is not yet noted.
      if ((deadlineOf(game.state) ?? Infinity) > lastBeat) return null;
      return this.writer.decide(game, [{ type: 'enforce-deadline' }]);
    });
  }
}
