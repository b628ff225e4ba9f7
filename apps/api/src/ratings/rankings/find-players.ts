import { idSchema, type Page, type Player, type SearchQuery } from '@istaka/contracts';
import { sortKey } from '@istaka/lexicon';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { searchProfiles } from '../../people/index.js';
import { Database, readCursor, toPage } from '../../platform/index.js';
import { Ratings, playerView } from '../ratings.js';

export class FindPlayers extends Query<Page<Player>> {
  constructor(readonly query: SearchQuery) {
    super();
  }
}

@QueryHandler(FindPlayers)
export class FindPlayersHandler implements IQueryHandler<FindPlayers> {
  constructor(
    private readonly database: Database,
    private readonly ratings: Ratings,
  ) {}

  async execute({ query }: FindPlayers): Promise<Page<Player>> {
    const after = readCursor(query, z.tuple([z.string(), idSchema]));
    const found = await searchProfiles(this.database.manager, query.search, after, query.limit + 1);
    const players = [...(await this.ratings.addTo(new Map(found.entries()))).values()].map(
      playerView,
    );
    return toPage(players, query, (last) => [sortKey(last.displayName), last.playerId]);
  }
}
