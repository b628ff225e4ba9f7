import sql from 'sql-template-tag';

/** Of a row of `rating_changes`, as the columns of `pool_ratings`. */
export const CAREER_IN_POOL = sql`coalesce(pool_after, after) AS rating, coalesce(pool_games, games) AS games,
  coalesce(pool_wins, wins) AS wins, played_on AS last_played_on`;
