import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';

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
