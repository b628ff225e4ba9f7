import { Statement } from '@istaka/event-store';
import type { Career, Pool } from '@istaka/rating';
import sql from 'sql-template-tag';
import { z } from 'zod';
import { recentChange } from './recent-change.js';

/** Just after an import the planner knows nothing, and would scan all changes for each batch. */
export const PREFER_INDEXES = new Statement({
  sql: () =>
    sql`SELECT set_config('enable_seqscan', 'off', true) AS seqscan, set_config('jit', 'off', true) AS jit`,
  row: z.object({ seqscan: z.string(), jit: z.string() }),
  examples: [[]],
});

/** For a second connection that the first waits for. PostgreSQL could not see such a deadlock. */
export const LIMIT_LOCK_WAITS = new Statement({
  sql: () => sql`SELECT set_config('lock_timeout', '10s', true) AS timeout`,
  row: z.object({ timeout: z.string() }),
  examples: [[]],
});

export const DELETE_RATINGS = new Statement({
  sql: (playerIds: readonly string[]) => sql`
    WITH pools AS (DELETE FROM pool_ratings WHERE player_id = ANY(${playerIds}))
    DELETE FROM ratings WHERE player_id = ANY(${playerIds})
    RETURNING player_id AS "playerId", rating, games,
      EXISTS (SELECT FROM shared_players WHERE id = player_id AND has_account) AS "hasAccount"`,
  row: z.object({
    playerId: z.string(),
    rating: z.number(),
    games: z.int(),
    hasAccount: z.boolean(),
  }),
  examples: [[[]]],
});

const SEARCH_KEY = sql`(SELECT search_key FROM shared_players WHERE id = player_id)`;

export const COPY_NAMES = new Statement({
  sql: (playerIds: readonly string[]) => sql`
    WITH pools AS (UPDATE pool_ratings SET search_key = ${SEARCH_KEY} WHERE player_id = ANY(${playerIds}))
    UPDATE ratings SET search_key = ${SEARCH_KEY} WHERE player_id = ANY(${playerIds})`,
  row: z.object({}),
  examples: [[[]]],
});

/** Without a pool, it is the overall one. */
type CareerRow = Career & { readonly playerId: string; readonly pool?: Pool };

/** Run it once their rating changes are stored. */
export const INSERT_RATINGS = new Statement({
  sql: (careers: readonly CareerRow[]) => sql`
    WITH career AS (
      SELECT "playerId" AS player_id, rating, games, wins, "lastPlayedOn" AS last_played_on, pool
      FROM json_to_recordset(${JSON.stringify(careers)})
        given ("playerId" uuid, rating float8, games integer, wins float8, "lastPlayedOn" date, pool text)
    ), pools AS (
      INSERT INTO pool_ratings (player_id, rating, games, wins, last_played_on, pool, recent_change, search_key)
      SELECT *, ${recentChange(sql`career.pool`)}, ${SEARCH_KEY} FROM career WHERE pool IS NOT NULL
    )
    INSERT INTO ratings (player_id, rating, games, wins, last_played_on, recent_change, search_key)
    SELECT player_id, rating, games, wins, last_played_on, ${recentChange()}, ${SEARCH_KEY}
    FROM career WHERE pool IS NULL`,
  row: z.object({}),
  examples: [[[]]],
});

export const DELETE_UNBACKED_RATINGS = new Statement({
  sql: () => sql`
    WITH pools AS (
      DELETE FROM pool_ratings
      WHERE NOT EXISTS (SELECT FROM rating_changes WHERE player_id = pool_ratings.player_id)
    )
    DELETE FROM ratings
    WHERE NOT EXISTS (SELECT FROM rating_changes WHERE player_id = ratings.player_id)`,
  row: z.object({}),
  examples: [[]],
});
