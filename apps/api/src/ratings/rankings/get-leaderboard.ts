import { idSchema, type LeaderboardQuery, type LeaderboardRow, type Page } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { Conditions } from '../../platform/database/conditions.js';
import { Database } from '../../platform/database/database.js';
import { readCursor, toPage } from '../../platform/database/paging.js';
import { Calendar } from '../../platform/calendar.js';
import { rankingSql, withRanks, type UnrankedRow } from './leaderboard.sql.js';

// The cursor carries the rank along, so that a late page need not count the rows above it.
const cursorSchema = z.object({
  rating: z.number(),
  playerId: idSchema,
  rank: z.int(),
  row: z.int(),
});

export class GetLeaderboard extends Query<Page<LeaderboardRow>> {
  constructor(readonly query: LeaderboardQuery) {
    super();
  }
}

@QueryHandler(GetLeaderboard)
export class GetLeaderboardHandler implements IQueryHandler<GetLeaderboard> {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  async execute({ query }: GetLeaderboard): Promise<Page<LeaderboardRow>> {
    const after = readCursor(query, cursorSchema);
    const where = new Conditions();
    if (after)
      where.add(
        `(rating, player_id) < (${where.bind(after.rating)}, ${where.bind(after.playerId)})`,
      );
    const sql = rankingSql(where, query, this.calendar.today(), query.limit + 1);
    const rows = withRanks(await this.database.rows<UnrankedRow>(sql, where.values), after);
    const row = (after?.row ?? 0) + query.limit;
    return toPage(rows, query, ({ rating, playerId, rank }) => ({ rating, playerId, rank, row }));
  }
}
