import sql, { type Sql } from 'sql-template-tag';

/** A rating is compared as the site shows it, so that 1799.6 reaches 1800. */
const IS_MET = sql`held.rating >= title.rating - 0.5 AND held.games >= title.minimum_games`;

/** The name of the first title whose thresholds the person meets today, or null. */
export function titleOf(personId: Sql): Sql {
  return sql`(SELECT title.name FROM titles title
    WHERE CASE WHEN title.pool IS NULL
      THEN (SELECT ${IS_MET} FROM ratings held WHERE held.player_id = ${personId})
      ELSE (SELECT ${IS_MET} FROM pool_ratings held WHERE held.player_id = ${personId} AND held.pool = title.pool) END
    ORDER BY title.position LIMIT 1)`;
}
