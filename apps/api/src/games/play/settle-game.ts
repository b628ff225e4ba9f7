import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SERVICE, type JobHandler } from '../../platform/index.js';
import { SETTLE_GAME, unsettledGames, type GameJob } from '../game-jobs.js';
import { GameWriter } from '../game-writer.js';
import { GAME } from '../game.aggregate.js';
import { Copies } from '../identity/copies.js';

/** Appends the end-of-game penalties and the places. */
export class SettleGame extends Command<unknown> {
  constructor(readonly gameId: string) {
    super();
  }
}

export const SETTLE_GAME_HANDLER: JobHandler<GameJob> = {
  job: SETTLE_GAME,
  command: ({ gameId }) => new SettleGame(gameId),
  findUndone: async (manager) =>
    (await unsettledGames(manager, { status: 'ended' })).map(({ id }) => ({ gameId: id })),
};

@CommandHandler(SettleGame)
export class SettleGameHandler implements ICommandHandler<SettleGame> {
  constructor(
    private readonly store: EventStore,
    private readonly writer: GameWriter,
    private readonly copies: Copies,
  ) {}

  execute({ gameId }: SettleGame): Promise<unknown> {
    return this.store.execute(SERVICE, async (unit) => {
      const game = await unit.open(GAME, gameId);
      const refusal = game && (await this.writer.decide(game, [{ type: 'settle' }]));
      if (game?.changed && game.state.setup.kind !== 'online') await this.copies.markNew([game]);
      return refusal;
    });
  }
}
