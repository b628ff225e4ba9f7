import type { ListEntriesQuery, ListEntry, Page } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { MoreThan } from 'typeorm';
import { z } from 'zod';
import { SharedPlayer, readSearch, type Audience } from '../people/index.js';
import { Database, readCursor, refuse, toPage, type Refusable } from '../platform/index.js';
import { entryViews } from './entry-views.js';
import { ListEntryEntity, RatingListEntity } from './rating-list.entity.js';

export class GetEntries extends Query<Refusable<Page<ListEntry>>> {
  constructor(
    readonly audience: Audience,
    readonly id: string,
    readonly query: ListEntriesQuery,
  ) {
    super();
  }
}

@QueryHandler(GetEntries)
export class GetEntriesHandler implements IQueryHandler<GetEntries> {
  constructor(private readonly database: Database) {}

  async execute({ audience, id, query }: GetEntries): Promise<Refusable<Page<ListEntry>>> {
    const { manager } = this.database;
    if (!(await manager.existsBy(RatingListEntity, { id }))) return refuse('not-found');
    const entries = manager
      .createQueryBuilder(ListEntryEntity, 'entry')
      .where({ listId: id, line: MoreThan(readCursor(query, z.int32()) ?? 0) })
      .orderBy('entry.line')
      .limit(query.limit + 1);
    if (query.search) {
      // The public finds a masked player only by number.
      const byName = `person.searchKey LIKE ALL(:patterns) AND (:seesMasked OR NOT person.masked)`;
      entries
        .innerJoin(SharedPlayer, 'player', 'player.id = entry.playerId')
        .innerJoin(SharedPlayer, 'person', 'person.id = player.personId')
        .andWhere(`((${byName}) OR person.number = :number)`, {
          ...readSearch(query.search),
          seesMasked: audience === 'officials',
        });
    }
    const { items, next } = toPage(await entries.getMany(), query, ({ line }) => line);
    return { items: await entryViews(manager, items, audience), next };
  }
}
