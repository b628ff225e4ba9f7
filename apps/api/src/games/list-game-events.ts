import type { GameEventView, Page, PageQuery } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { replayGame } from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readOffset, refuse, toPage, type Caller, type Refusable } from '../platform/index.js';
import { eventsFor, visibilityFor } from './event-view.js';
import { GAME } from './game.aggregate.js';

export class ListGameEvents extends Query<Refusable<Page<GameEventView>>> {
  constructor(
    readonly caller: Caller | null,
    readonly gameId: string,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListGameEvents)
export class ListGameEventsHandler implements IQueryHandler<ListGameEvents> {
  constructor(private readonly store: EventStore) {}

  async execute({
    caller,
    gameId,
    query,
  }: ListGameEvents): Promise<Refusable<Page<GameEventView>>> {
    const stored = await this.store.read(GAME, gameId);
    if (!stored) return refuse('not-found');
    const visibility = visibilityFor(caller?.playerId ?? null, replayGame(stored.events));
    const after = readOffset(query);
    return toPage(eventsFor(visibility, stored).slice(after), query, (last) => last.version);
  }
}
