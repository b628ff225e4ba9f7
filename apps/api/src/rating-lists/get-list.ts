import type { RatingList } from '@istaka/contracts';
import { readReceipt } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, connectionOf, refuse, type Refusable } from '../platform/index.js';
import { findList, findListLabel, listedView } from './stored-lists.js';

export class GetList extends Query<Refusable<RatingList>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetList)
export class GetListHandler implements IQueryHandler<GetList> {
  constructor(private readonly database: Database) {}

  async execute({ id }: GetList): Promise<Refusable<RatingList>> {
    const { manager } = this.database;
    const list = await findList(manager, id);
    if (!list) return refuse('not-found');
    return {
      ...listedView(list),
      earlier: await findListLabel(manager, list.earlierId),
      log: list.log,
      head: await readReceipt(connectionOf(manager), id, 1),
    };
  }
}
