import type { Game } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRows } from '../../people/index.js';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { GameWriter } from '../game-writer.js';
import { Officials } from '../officials.js';

/** Declines or cancels a waiting or unopened game, or abandons a score sheet that was never finished. */
export class CallOffGame extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
  ) {
    super();
  }
}

@CommandHandler(CallOffGame)
export class CallOffGameHandler implements ICommandHandler<CallOffGame> {
  constructor(
    private readonly writer: GameWriter,
    private readonly officials: Officials,
  ) {}

  execute({ caller, gameId }: CallOffGame): Promise<Refusable<Game>> {
    return this.writer.change(caller, gameId, async ({ setup, seats, ending }, unit) => {
      if (setup.origin?.kind === 'tournament') {
        return refuse('forbidden', {
          detail: "A tournament's game is forfeited or reseated, at its desk",
        });
      }
      const seat = seats.find(({ playerId }) => playerId === caller.playerId);
      if (seat) return [{ type: 'call-off', reason: seat.joined ? 'cancelled' : 'declined' }];
      if (!(await this.officials.mayOfficiate(caller, setup))) return refuse('forbidden');
      unit.write(...officialsLogRows(caller, 'cancelled-game', gameId));
      const unfinishedSheet = setup.kind === 'recorded' && !ending;
      return [{ type: 'call-off', reason: unfinishedSheet ? 'withdrawn' : 'cancelled' }];
    });
  }
}
