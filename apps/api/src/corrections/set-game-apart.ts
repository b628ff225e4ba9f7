import type { Game } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Copies, GAME, Officials, answerOf } from '../games/index.js';
import { changesOf, officialsLogRows } from '../people/index.js';
import { refuse, scopeOf, type Caller, type Refusable } from '../platform/index.js';

/** A game that was taken for a copy is a game of its own, with the same scores by chance. */
export class SetGameApart extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
  ) {
    super();
  }
}

@CommandHandler(SetGameApart)
export class SetGameApartHandler implements ICommandHandler<SetGameApart> {
  constructor(
    private readonly store: EventStore,
    private readonly officials: Officials,
    private readonly copies: Copies,
  ) {}

  execute({ caller, gameId }: SetGameApart): Promise<Refusable<Game>> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const game = await unit.open(GAME, gameId);
      if (!game) return refuse('not-found');
      const { setup, copyOf, apartFrom } = game.state;
      if (!(await this.officials.mayOfficiate(caller, setup))) return refuse('forbidden');
      if (!copyOf) return apartFrom.length > 0 ? answerOf(game) : refuse('not-a-copy');
      const changes = changesOf({ copyOf }, { copyOf: null });
      unit.write(...officialsLogRows(caller, 'set-game-apart', gameId, changes));
      return (await this.copies.setApart(game)) ?? answerOf(game);
    });
  }
}
