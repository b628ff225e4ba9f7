import type { Replay } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { replayGame } from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Roster, audienceOf } from '../people/index.js';
import { refuse, type Caller, type Refusable } from '../platform/index.js';
import { replayFor, visibilityFor } from './event-view.js';
import { GAME } from './game.aggregate.js';

export class GetReplay extends Query<Refusable<Replay>> {
  constructor(
    readonly caller: Caller | null,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(GetReplay)
export class GetReplayHandler implements IQueryHandler<GetReplay> {
  constructor(
    private readonly store: EventStore,
    private readonly roster: Roster,
  ) {}

  async execute({ caller, gameId }: GetReplay): Promise<Refusable<Replay>> {
    const stored = await this.store.read(GAME, gameId);
    if (!stored) return refuse('not-found');
    const state = replayGame(stored.events);
    const viewerId = caller?.playerId ?? null;
    const replay = replayFor(viewerId, visibilityFor(viewerId, state), stored, state);
    return { ...replay, names: await this.roster.names(state.setup.players, audienceOf(caller)) };
  }
}
