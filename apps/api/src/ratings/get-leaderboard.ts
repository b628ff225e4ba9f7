import { idSchema, type LeaderboardRow, type Page, type PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Database } from '../database/database.js';
import { Conditions, readCursor, toPage } from '../database/paging.js';

// The cursor carries the rank along, so that a late page need not count the rows above it.
const cursorSchema = z.object({
  rating: z.number(),
  playerId: idSchema,
  rank: z.int(),
  row: z.int(),
});

export class GetLeaderboard extends Query<Page<LeaderboardRow>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(GetLeaderboard)
export class GetLeaderboardHandler implements IQueryHandler<GetLeaderboard> {
  constructor(private readonly database: Database) {}

  async execute({ query }: GetLeaderboard): Promise<Page<LeaderboardRow>> {
    const after = readCursor(query, cursorSchema);
    const where = new Conditions();
    if (after)
      where.add(
        `(rating, player_id) < (${where.bind(after.rating)}, ${where.bind(after.playerId)})`,
      );
    const players = await this.database.rows<Omit<LeaderboardRow, 'rank'>>(
      `SELECT player_id AS "playerId", display_name AS "displayName", rating, games
       FROM ratings JOIN players ON id = player_id WHERE ${String(where)}
       ORDER BY rating DESC, player_id DESC LIMIT ${where.bind(query.limit + 1)}`,
      where.values,
    );

    const rowsAbove = after?.row ?? 0;
    let above: { rating: number; rank: number } | null = after;
    const ranked = players.map((player, at) => {
      const rank = player.rating === above?.rating ? above.rank : rowsAbove + at + 1;
      above = { rating: player.rating, rank };
      return { rank, ...player };
    });
    return toPage(ranked, query, ({ rating, playerId, rank }) => ({
      rating,
      playerId,
      rank,
      row: rowsAbove + query.limit,
    }));
  }
}
