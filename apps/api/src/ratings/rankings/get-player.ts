import type { Player } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { Settings } from '../../app/settings.js';

/** `initial` is the placeholder of the rating that a player without a rated game has. */
export function selectPlayers(initial: string): string {
  return `SELECT id AS "playerId", display_name AS "displayName", club,
      coalesce(rating, ${initial}) AS rating, coalesce(games, 0) AS games,
      EXISTS (SELECT FROM accounts WHERE accounts.player_id = id) AS "hasAccount"
    FROM players LEFT JOIN ratings ON ratings.player_id = id`;
}

/** The id of a merged player gives the player who remained. */
export class GetPlayer extends Query<Refusable<Player>> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetPlayer)
export class GetPlayerHandler implements IQueryHandler<GetPlayer> {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async execute({ playerId }: GetPlayer): Promise<Refusable<Player>> {
    const values = [this.settings.ratingPolicy.initial, playerId];
    const player = await this.database.row<Player>(
      `${selectPlayers('$1')} WHERE id = (SELECT coalesce(merged_into, id) FROM players WHERE id = $2)`,
      values,
    );
    return player ?? refuse('not-found');
  }
}
