import { clubSchema, type Club, type Page, type PageQuery } from '@istaka/contracts';
import { compareTurkish } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { SharedPlayer } from '../../people/index.js';
import { Database, readOffset, rowsOf, toPage } from '../../platform/index.js';
import { RatingEntity } from '../rating.entity.js';

/** In alphabet order. */
export async function clubsOfRatedPlayers(manager: EntityManager): Promise<Club[]> {
  const members = manager
    .createQueryBuilder(SharedPlayer, 'player')
    .innerJoin(RatingEntity, 'rating', 'rating.playerId = player.id')
    .select(['club', 'count(*)::integer AS players'])
    .where({ club: Not(IsNull()) })
    .groupBy('club');
  return (await rowsOf(members, clubSchema)).sort((a, b) => compareTurkish(a.club, b.club));
}

export class ListClubs extends Query<Page<Club>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ListClubs)
export class ListClubsHandler implements IQueryHandler<ListClubs> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ListClubs): Promise<Page<Club>> {
    const clubs = await clubsOfRatedPlayers(this.database.manager);
    const skipped = readOffset(query);
    return toPage(clubs.slice(skipped), query, () => skipped + query.limit);
  }
}
