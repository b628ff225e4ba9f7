import type { WholeList } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Audience } from '../people/index.js';
import { Database, refuse, type Refusable } from '../platform/index.js';
import { entryViews } from './entry-views.js';
import { findList, listEntriesOf } from './stored-lists.js';

export class GetWholeList extends Query<Refusable<WholeList>> {
  constructor(
    readonly audience: Audience,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetWholeList)
export class GetWholeListHandler implements IQueryHandler<GetWholeList> {
  constructor(private readonly database: Database) {}

  async execute({ audience, id }: GetWholeList): Promise<Refusable<WholeList>> {
    const { manager } = this.database;
    const list = await findList(manager, id);
    if (!list) return refuse('not-found');
    const entries = await entryViews(manager, await listEntriesOf(manager, id), audience);
    return { asOf: list.asOf, entries };
  }
}
