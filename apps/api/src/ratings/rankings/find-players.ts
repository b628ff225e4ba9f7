import { idSchema, type Page, type Player, type PlayersQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { searchProfiles, type Audience } from '../../people/index.js';
import { Database, readCursor, toPage } from '../../platform/index.js';
import { Ratings, playerView } from '../ratings.js';

export class FindPlayers extends Query<Page<Player>> {
  constructor(
    readonly audience: Audience,
    readonly query: PlayersQuery,
  ) {
    super();
  }
}

@QueryHandler(FindPlayers)
export class FindPlayersHandler implements IQueryHandler<FindPlayers> {
  constructor(
    private readonly database: Database,
    private readonly ratings: Ratings,
  ) {}

  async execute({ audience, query }: FindPlayers): Promise<Page<Player>> {
    const after = readCursor(query, idSchema);
    const asked = { search: query.search, similar: query.similar, audience };
    const found = await searchProfiles(this.database.manager, asked, after, query.limit + 1);
    const rated = await this.ratings.addTo(new Map(found.entries()));
    const players = [...rated.values()].map((person) => playerView(person, audience));
    return toPage(players, query, ({ playerId }) => playerId);
  }
}
