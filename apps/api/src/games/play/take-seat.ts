import type { Game } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { GameWriter } from '../game-writer.js';

export class TakeSeat extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
    readonly entropy: string,
  ) {
    super();
  }
}

@CommandHandler(TakeSeat)
export class TakeSeatHandler implements ICommandHandler<TakeSeat> {
  constructor(private readonly writer: GameWriter) {}

  execute({ caller, gameId, entropy }: TakeSeat): Promise<Refusable<Game>> {
    return this.writer.change(caller, gameId, ({ setup, seats }) => {
      const seat = setup.players.indexOf(caller.playerId);
      if (seat < 0) return refuse('forbidden');
      return seats[seat]?.entropy === entropy ? [] : [{ type: 'join', seat, entropy }];
    });
  }
}
