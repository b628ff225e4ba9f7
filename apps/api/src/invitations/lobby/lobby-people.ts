import type { Offer } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { profilesBy } from '../../people/index.js';
import { Database } from '../../platform/index.js';
import { Ratings } from '../../ratings/index.js';

@Injectable()
export class LobbyPeople {
  constructor(
    private readonly database: Database,
    private readonly ratings: Ratings,
  ) {}

  /** These players as the lobby shows them. */
  async byId(ids: readonly string[]): Promise<Map<string, Offer['host']>> {
    const people = await this.ratings.addTo(await profilesBy(this.database.manager, 'id', ids));
    return new Map(
      [...people].map(([id, { playerId, displayName, rating, guest }]) => [
        id,
        { playerId, displayName, rating: guest ? null : rating },
      ]),
    );
  }
}
