import type { ListedSeason, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, readOffset, toPage } from '../platform/index.js';
import { SeasonEntity } from './season.entity.js';

export class ListSeasons extends Query<Page<ListedSeason>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ListSeasons)
export class ListSeasonsHandler implements IQueryHandler<ListSeasons> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ListSeasons): Promise<Page<ListedSeason>> {
    const skip = readOffset(query);
    const rows = await this.database.manager.find(SeasonEntity, {
      order: { createdAt: 'DESC', id: 'ASC' },
      skip,
      take: query.limit + 1,
    });
    const listed = rows.map(({ id, settings: { name, events } }) => ({
      id,
      name,
      events: events.length,
    }));
    return toPage(listed, query, () => skip + query.limit);
  }
}
