import type { Merge, Page, PageQuery } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Any } from 'typeorm';
import { Database, readOffset, toPage } from '../../platform/index.js';
import { openMerges } from './merges.aggregate.js';
import { PlayerEntity } from '../players/player.entity.js';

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
    const { merges } = await this.store.dryRun(null, openMerges);
    const skipped = readOffset(query);
    const { items, next } = toPage(
      [...merges].reverse().slice(skipped),
      query,
      () => skipped + query.limit,
    );
    // Their own names: the roster would give both the name of the one who remained.
    const players = await this.database.manager.findBy(PlayerEntity, {
      id: Any(items.flatMap(([playerId, { into }]) => [playerId, into])),
    });
    const byId = new Map(players.map((player) => [player.id, player]));
    return {
      items: items.map(([playerId, merge]) => {
        const { displayName = '', number = 0 } = byId.get(playerId) ?? {};
        const { displayName: intoName = '', number: intoNumber = 0 } = byId.get(merge.into) ?? {};
        return { playerId, number, displayName, intoNumber, intoName, ...merge };
      }),
      next,
    };
  }
}
