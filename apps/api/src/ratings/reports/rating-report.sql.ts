import { ratingReportRowSchema } from '@istaka/contracts';
import { Statement } from '@istaka/event-store';
import type { Pool } from '@istaka/rating';
import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { nameColumnFor, type Audience } from '../../people/index.js';

function changesIn(pool: Pool | null): Sql {
  if (!pool) return sql`rating_changes`;
  return sql`(SELECT player_id, played_on, recording_number, actual,
      coalesce(pool_before, before) AS before, coalesce(pool_after, after) AS after,
      coalesce(pool_games, games) AS games
    FROM rating_changes WHERE pool = ${pool})`;
}

/**
 * Each player's sums over these games. A copy stands for the game that counts in its place. What was
 * expected is not stored for a pool, so it is worked out from the ratings at the table.
 */
export const REPORTED_PLAYERS = new Statement({
  sql: (gameIds: readonly string[], pool: Pool | null, audience: Audience) => sql`
    WITH counted AS (
      SELECT played_on, recording_number FROM shared_results WHERE game_id IN (
        SELECT coalesce(copy_of, game_id) FROM shared_results
        WHERE game_id = ANY(${gameIds}::uuid[]) AND NOT void)
    ), seats AS (
      SELECT player_id, before, after, actual, games, array_agg(before) OVER (
        PARTITION BY played_on, recording_number
        ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING EXCLUDE CURRENT ROW) AS others
      FROM counted JOIN ${changesIn(pool)} change USING (played_on, recording_number)
    ), sums AS (
      SELECT player_id AS "playerId", count(*)::integer AS games,
        sum(actual / opponents) AS points, sum(expected) AS expected,
        (array_agg(before ORDER BY games))[1] AS "oldRating",
        (array_agg(after ORDER BY games DESC))[1] AS "newRating",
        sum(after - before) AS change,
        (max(games) - min(games) + 1 - count(*))::integer AS "otherGames",
        sum(opponents)::integer AS opponents, sum(ratings) AS "opponentsRatings",
        sum(actual) AS "pointsOverOpponents"
      FROM seats, LATERAL (
        SELECT count(*) AS opponents, sum(other) AS ratings,
          avg(1 / (1 + 10 ^ ((other - before) / 400))) AS expected
        FROM unnest(others) other) met
      GROUP BY player_id
    )
    SELECT sums.*, person.number, person.${nameColumnFor(audience)} AS "displayName"
    FROM sums JOIN shared_players player ON player.id = "playerId"
    JOIN shared_players person ON person.id = player.person_id
    ORDER BY person.number`,
  row: ratingReportRowSchema.omit({ performance: true }).extend({
    opponents: z.int(),
    opponentsRatings: z.number(),
    pointsOverOpponents: z.number(),
  }),
  examples: [
    [[], null, 'public'],
    [[], 'school', 'officials'],
  ],
});
