import type { Player } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { profilesBy, type Audience } from '../../people/index.js';
import { Database, refuse, type Refusable } from '../../platform/index.js';
import { Ratings, playerView } from '../ratings.js';

/** The id of a merged player gives the player who remained. */
export class GetPlayer extends Query<Refusable<Player>> {
  constructor(
    readonly audience: Audience,
    readonly playerId: string,
  ) {
    super();
  }
}

@QueryHandler(GetPlayer)
export class GetPlayerHandler implements IQueryHandler<GetPlayer> {
  constructor(
    private readonly database: Database,
    private readonly ratings: Ratings,
  ) {}

  async execute({ audience, playerId }: GetPlayer): Promise<Refusable<Player>> {
    const profiles = await profilesBy(this.database.manager, 'id', [playerId]);
    const person = (await this.ratings.addTo(profiles)).get(playerId);
    return person ? playerView(person, audience) : refuse('not-found');
  }
}
