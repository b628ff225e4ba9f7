import type { RatingReport } from '@istaka/contracts';
import { performanceRating, type Pool } from '@istaka/rating';
import type { Audience } from '../../people/index.js';
import type { Database } from '../../platform/index.js';
import { areRatingsPending } from '../stale-ratings.js';
import { REPORTED_PLAYERS } from './rating-report.sql.js';

export type ReportFigures = Pick<RatingReport, 'pending' | 'players'>;

/** What the games of one event did to the ratings of a pool, or with null to the overall ones. */
export async function ratingReportOf(
  database: Database,
  gameIds: readonly string[],
  pool: Pool | null,
  audience: Audience,
): Promise<ReportFigures> {
  // Asked first, so that figures which are called final were read after the last re-rating.
  const pending = await areRatingsPending(database.manager);
  const players = (await REPORTED_PLAYERS.run(database.pool, gameIds, pool, audience))
    .map(({ opponents, opponentsRatings, pointsOverOpponents: points, ...row }) => ({
      ...row,
      performance: performanceRating({ opponents, opponentsRatings, points }),
    }))
    .sort((one, other) => other.performance - one.performance);
  return { pending, players };
}
