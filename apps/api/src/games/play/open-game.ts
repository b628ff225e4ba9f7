import type { Game } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { GameWriter } from '../game-writer.js';

/** A player says that the dealt game is before their eyes. Saying it again is harmless. */
export class OpenGame extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
  ) {
    super();
  }
}

@CommandHandler(OpenGame)
export class OpenGameHandler implements ICommandHandler<OpenGame> {
  constructor(private readonly writer: GameWriter) {}

  execute({ caller, gameId }: OpenGame): Promise<Refusable<Game>> {
    return this.writer.change(caller, gameId, ({ setup }) => {
      const seat = setup.players.indexOf(caller.playerId);
      return seat < 0 ? refuse('forbidden') : [{ type: 'open', seat }];
    });
  }
}
