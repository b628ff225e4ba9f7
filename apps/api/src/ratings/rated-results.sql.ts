import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';
import type { ResultOrder } from '../games/index.js';
import { CAREER_IN_POOL } from './career-in-pool.js';

const SOME_POINT: ResultOrder = { playedOn: '2026-01-01', recordingNumber: 0 };

/**
 * As one JSON text, which is read several times faster than rows with arrays in them. The last of
 * a full batch is also named apart, so the next can be asked for before this one is parsed.
 */
export const RATED_RESULTS_FROM = new Statement({
  sql: ({ playedOn, recordingNumber }: ResultOrder, limit: number) => sql`
    WITH later AS NOT MATERIALIZED (
      SELECT game_id, played_on, recording_number, players, places, origin_id, online FROM shared_results
      WHERE rated AND (played_on, recording_number) >= (${playedOn}, ${recordingNumber}))
    SELECT batch, to_char(last.played_on, 'YYYY-MM-DD') AS "lastDay", last.recording_number::float8 AS "lastNumber"
    FROM (
      SELECT coalesce(json_agg(json_build_array(game_id, played_on, recording_number, players, places, origin_id, online)), '[]')::text AS batch
      FROM (SELECT * FROM later ORDER BY played_on, recording_number LIMIT ${limit}) next
    ) listed LEFT JOIN (
      SELECT played_on, recording_number FROM later ORDER BY 1, 2 OFFSET ${limit - 1} LIMIT 1
    ) last ON true`,
  row: z.object({
    batch: z.string(),
    lastDay: z.string().nullable(),
    lastNumber: z.number().nullable(),
  }),
  examples: [[SOME_POINT, 10]],
});

const careerSchema = z.object({
  id: z.string(),
  rating: z.number(),
  games: z.int(),
  wins: z.number(),
  lastPlayedOn: z.string(),
});

export const CAREERS_BEFORE = new Statement({
  sql: (playerIds: readonly string[], { playedOn, recordingNumber }: ResultOrder) => sql`
    SELECT id, after AS rating, games, wins, to_char(played_on, 'YYYY-MM-DD') AS "lastPlayedOn"
    FROM unnest(${playerIds}::uuid[]) AS id, LATERAL (
      SELECT after, games, wins, played_on FROM rating_changes
      WHERE player_id = id AND (played_on, recording_number) < (${playedOn}, ${recordingNumber})
      ORDER BY played_on DESC, recording_number DESC LIMIT 1
    ) last`,
  row: careerSchema,
  examples: [[[], SOME_POINT]],
});

/** It looks only in the pools that a player has, so that it need not go through all their games. */
export const POOL_CAREERS_BEFORE = new Statement({
  sql: (playerIds: readonly string[], { playedOn, recordingNumber }: ResultOrder) => sql`
    SELECT now.player_id AS id, now.pool, last.rating, last.games, last.wins,
      to_char(last.last_played_on, 'YYYY-MM-DD') AS "lastPlayedOn"
    FROM pool_ratings now, LATERAL (
      SELECT ${CAREER_IN_POOL} FROM rating_changes
      WHERE player_id = now.player_id AND pool = now.pool AND played_on <= now.last_played_on
        AND (played_on, recording_number) < (${playedOn}, ${recordingNumber})
      ORDER BY played_on DESC, recording_number DESC LIMIT 1
    ) last
    WHERE now.player_id = ANY(${playerIds})`,
  row: careerSchema.extend({ pool: z.string() }),
  examples: [[[], SOME_POINT]],
});

export const MERGED_PLAYERS = new Statement({
  sql: () =>
    sql`SELECT id, person_id AS "personId" FROM shared_players WHERE merged_into IS NOT NULL`,
  row: z.object({ id: z.string(), personId: z.string() }),
  examples: [[]],
});
