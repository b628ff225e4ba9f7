import type { Reassigned, Reassignment } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GAME, Officials, Reassigner } from '../games/index.js';
import { changesOf, officialsLogRows } from '../people/index.js';
import { refuse, scopeOf, type Caller, type Refusable } from '../platform/index.js';

/** Gives one imported or typed-in game to the person who played it. */
export class ReassignGame extends Command<Refusable<Reassigned>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
    readonly request: Reassignment,
  ) {
    super();
  }
}

@CommandHandler(ReassignGame)
export class ReassignGameHandler implements ICommandHandler<ReassignGame> {
  constructor(
    private readonly store: EventStore,
    private readonly officials: Officials,
    private readonly reassigner: Reassigner,
  ) {}

  execute({ caller, gameId, request }: ReassignGame): Promise<Refusable<Reassigned>> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const game = await unit.open(GAME, gameId);
      if (!game) return refuse('not-found');
      const { setup } = game.state;
      if (!(await this.officials.mayOfficiate(caller, setup))) return refuse('forbidden');
      if (setup.origin?.kind === 'tournament') return refuse('seated-by-tournament');
      const done = await this.reassigner.move(unit, caller, [game], request);
      if (isRefusal(done)) return done;
      const changes = changesOf({ player: request.from }, { player: done.playerId });
      unit.write(...officialsLogRows(caller, 'moved-game', gameId, changes));
      return done;
    });
  }
}
