import sql, { raw, type Sql } from 'sql-template-tag';

const RECENT_GAMES = raw('10');

/** Steps back in the index alone, since each of a player's games lies on another page of the table. */
const RATING_BEFORE_RECENT_GAMES = sql`(SELECT before FROM rating_changes
  WHERE player_id = career.player_id AND (played_on, recording_number) >= (
    SELECT played_on, recording_number FROM rating_changes
    WHERE player_id = career.player_id AND played_on <= career.last_played_on
    ORDER BY played_on DESC, recording_number DESC
    OFFSET least(career.games, ${RECENT_GAMES}) - 1 LIMIT 1)
  ORDER BY played_on, recording_number LIMIT 1)`;

/** Of a row named `career`: how far its last games moved its rating, overall or in one pool. */
export function recentChange(pool?: Sql): Sql {
  if (!pool) return sql`career.rating - ${RATING_BEFORE_RECENT_GAMES}`;
  return sql`career.rating - (SELECT coalesce(pool_before, before) FROM rating_changes
    WHERE player_id = career.player_id AND pool = ${pool} AND played_on <= career.last_played_on
    ORDER BY played_on DESC, recording_number DESC
    OFFSET least(career.games, ${RECENT_GAMES}) - 1 LIMIT 1)`;
}
