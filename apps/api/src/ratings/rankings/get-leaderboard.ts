import { idSchema, type LeaderboardQuery, type LeaderboardRow, type Page } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Audience } from '../../people/index.js';
import { Calendar, Database, readCursor, toPage } from '../../platform/index.js';
import { LEADERBOARD, type LeaderboardPart } from './leaderboard.sql.js';
import { PERIODS, PLACES } from './periods.js';
import { withRanks, type FoundRow } from './ranks.js';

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
    const row = (after?.row ?? 0) + query.limit;
    const today = this.calendar.today();
    const part = { filter: query, audience, today, after, limit: query.limit + 1 };
    const rows = withRanks(await this.read(part, row), after);
    return toPage(rows, query, ({ rating, playerId, rank }) => ({ rating, playerId, rank, row }));
  }

  /** A period's leaders are the top of each of its days, so a page that they fill is the true one. */
  private async read(part: LeaderboardPart, lastRow: number): Promise<FoundRow[]> {
    const { pool } = this.database;
    const periods = part.filter.asOf ? PERIODS.filter((period) => PLACES[period] > lastRow) : [];
    for (const leadersOf of periods) {
      const leaders = await LEADERBOARD.run(pool, { leadersOf, ...part });
      if (leaders.length === part.limit) return leaders;
    }
    return LEADERBOARD.run(pool, part);
  }
}
