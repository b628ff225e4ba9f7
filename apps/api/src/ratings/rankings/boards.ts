import type { Pool } from '@istaka/rating';
import sql, { type Sql } from 'sql-template-tag';

/** A pool's leaderboard, or that of all rated games. */
export type Board = Pool | 'all';

export const RATINGS_ON_BOARDS = sql`(SELECT 'all'::text AS board, player_id, rating FROM ratings
  UNION ALL SELECT pool, player_id, rating FROM pool_ratings)`;

/** A power of two, so that the edges of a band are exact in floating point. */
export const BAND_WIDTH = sql`0.25::float8`;

/** The lowest rating of this one's band. */
export function bandOf(rating: Sql): Sql {
  return sql`floor(${rating} / ${BAND_WIDTH}) * ${BAND_WIDTH}`;
}
