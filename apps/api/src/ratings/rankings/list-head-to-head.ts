import type { HeadToHead, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { idsOfPerson, type Audience } from '../../people/index.js';
import { Database, readOffset, toPage } from '../../platform/index.js';
import { HEAD_TO_HEAD } from './player-page.sql.js';

/** A player's wins and losses against each opponent, the most often met first. */
export class ListHeadToHead extends Query<Page<HeadToHead>> {
  constructor(
    readonly audience: Audience,
    readonly playerId: string,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListHeadToHead)
export class ListHeadToHeadHandler implements IQueryHandler<ListHeadToHead> {
  constructor(private readonly database: Database) {}

  async execute({ audience, playerId, query }: ListHeadToHead): Promise<Page<HeadToHead>> {
    const ids = await idsOfPerson(this.database.manager, playerId);
    const skipped = readOffset(query);
    const rows = await HEAD_TO_HEAD.run(
      this.database.pool,
      ids,
      audience,
      query.limit + 1,
      skipped,
    );
    return toPage(rows, query, () => skipped + query.limit);
  }
}
