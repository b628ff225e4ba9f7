import type { Game, MoveRequest } from '@istaka/contracts';
import { toTileLetters } from '@istaka/lexicon';
import { isUnchangedSince, type Move } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { GameWriter } from '../game-writer.js';

export class MakeMove extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
    readonly request: MoveRequest,
  ) {
    super();
  }
}

@CommandHandler(MakeMove)
export class MakeMoveHandler implements ICommandHandler<MakeMove> {
  constructor(private readonly writer: GameWriter) {}

  execute({ caller, gameId, request }: MakeMove): Promise<Refusable<Game>> {
    const move: Move =
      request.type === 'challenge'
        ? { type: 'challenge', words: request.words?.map(toTileLetters) }
        : request;
    return this.writer.change(caller, gameId, (state) => {
      const seat = state.setup.players.indexOf(caller.playerId);
      if (seat < 0) return refuse('forbidden');
      if (!isUnchangedSince(state, request.expectedVersion)) return refuse('version-conflict');
      return [{ type: 'move', seat, move }];
    });
  }
}
