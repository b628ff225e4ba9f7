import type { Queryable, RowChange } from '@istaka/event-store';
import { select } from '../platform/database/database.js';
import { job } from '../platform/jobs/jobs.js';
import { STALE_RATINGS, type RatingOrder } from '../games/results/results.projection.js';

/** The rows that have ratings worked out again from the first rated game of any of these ids. */
export async function reratingFrom(
  database: Queryable,
  ids: readonly string[],
): Promise<RowChange[]> {
  const first = await select<RatingOrder>(
    database,
    `SELECT to_char(played_on, 'YYYY-MM-DD') AS played_on, recording_number::float8 AS recording_number
     FROM game_seats JOIN results USING (game_id) WHERE player_id = ANY($1) AND rated
     ORDER BY 1, 2 LIMIT 1`,
    [ids],
  );
  return first.flatMap((order) => [STALE_RATINGS.row(order), job('rate-games', {})]);
}
