import type { Merge, Page, PageQuery } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { readOffset, toPage } from '../../platform/database/paging.js';
import { openIdentities } from './merges.aggregate.js';

export class ListMerges extends Query<Page<Merge>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ListMerges)
export class ListMergesHandler implements IQueryHandler<ListMerges> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
  ) {}

  async execute({ query }: ListMerges): Promise<Page<Merge>> {
    const { merges } = await this.store.rehearse(null, openIdentities);
    const skipped = readOffset(query);
    const { items, next } = toPage(
      [...merges].reverse().slice(skipped),
      query,
      () => skipped + query.limit,
    );
    // Their own names: the roster would give both the name of the one who remained.
    const players = await this.database.rows<{ id: string; display_name: string }>(
      'SELECT id, display_name FROM players WHERE id = ANY($1)',
      [items.flatMap(([playerId, { into }]) => [playerId, into])],
    );
    const nameOf = (id: string): string =>
      players.find((player) => player.id === id)?.display_name ?? '';
    return {
      items: items.map(([playerId, merge]) => ({
        playerId,
        displayName: nameOf(playerId),
        intoName: nameOf(merge.into),
        ...merge,
      })),
      next,
    };
  }
}
