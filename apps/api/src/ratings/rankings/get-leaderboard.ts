import { idSchema, type LeaderboardQuery, type LeaderboardRow, type Page } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Audience } from '../../people/index.js';
import { Calendar, Database, readCursor, toPage } from '../../platform/index.js';
import { LEADERBOARD } from './leaderboard.sql.js';
import { withRanks } from './ranks.js';

// The cursor carries the rank along, so that a late page need not count the rows above it.
const cursorSchema = z.object({
  rating: z.number(),
  playerId: idSchema,
  rank: z.int(),
  row: z.int(),
});

export class GetLeaderboard extends Query<Page<LeaderboardRow>> {
  constructor(
    readonly audience: Audience,
    readonly query: LeaderboardQuery,
  ) {
    super();
  }
}

@QueryHandler(GetLeaderboard)
export class GetLeaderboardHandler implements IQueryHandler<GetLeaderboard> {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  async execute({ audience, query }: GetLeaderboard): Promise<Page<LeaderboardRow>> {
    const after = readCursor(query, cursorSchema);
    const part = {
      filter: query,
      audience,
      today: this.calendar.today(),
      after,
      limit: query.limit + 1,
    };
    const { pool } = this.database;
    // A year's leaders are the top of each of its days, so a page that they fill is the true one.
    const leaders = query.asOf ? await LEADERBOARD.run(pool, { leadersOnly: true, ...part }) : [];
    const found = leaders.length === part.limit ? leaders : await LEADERBOARD.run(pool, part);
    const rows = withRanks(found, after);
    const row = (after?.row ?? 0) + query.limit;
    return toPage(rows, query, ({ rating, playerId, rank }) => ({ rating, playerId, rank, row }));
  }
}
