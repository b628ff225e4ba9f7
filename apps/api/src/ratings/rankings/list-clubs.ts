import type { Club, Page, PageQuery } from '@istaka/contracts';
import { compareTurkish } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { readOffset, toPage } from '../../platform/database/paging.js';

export class ListClubs extends Query<Page<Club>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ListClubs)
export class ListClubsHandler implements IQueryHandler<ListClubs> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ListClubs): Promise<Page<Club>> {
    const clubs = await this.database.rows<Club>(
      `SELECT club, count(*)::integer AS players FROM players JOIN ratings ON player_id = id
       WHERE club IS NOT NULL GROUP BY club`,
    );
    const skipped = readOffset(query);
    const sorted = clubs.sort((a, b) => compareTurkish(a.club, b.club));
    return toPage(sorted.slice(skipped), query, () => skipped + query.limit);
  }
}
