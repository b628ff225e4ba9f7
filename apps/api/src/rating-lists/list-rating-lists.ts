import type { ListedRatingList, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, readOffset, toPage } from '../platform/index.js';
import { listedView, storedLists } from './stored-lists.js';

export class ListRatingLists extends Query<Page<ListedRatingList>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ListRatingLists)
export class ListRatingListsHandler implements IQueryHandler<ListRatingLists> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ListRatingLists): Promise<Page<ListedRatingList>> {
    const offset = readOffset(query);
    const lists = await storedLists(this.database.manager)
      .offset(offset)
      .limit(query.limit + 1)
      .getMany();
    return toPage(lists.map(listedView), query, () => offset + query.limit);
  }
}
