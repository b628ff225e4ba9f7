import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';
import { changeColumnsOf, type ChangeColumns } from './change-columns.js';

/**
 * Makes a batch's stored changes the given ones, and answers who had a change removed. A row that
 * stays is updated where it lies, which touches no index: its page keeps room for that.
 */
export const REPLACE_RATING_CHANGES = new Statement({
  sql: ({ from, until, ...given }: ChangeColumns) => sql`
    WITH given AS (
      SELECT unnest(${given.playerId}::uuid[]) AS player_id, unnest(${given.gameId}::uuid[]) AS game_id,
        DATE '1970-01-01' + unnest(${given.daysSince1970}::float8[])::integer AS played_on,
        unnest(${given.recordingNumber}::float8[])::bigint AS recording_number,
        unnest(${given.before}::float8[]) AS before, unnest(${given.after}::float8[]) AS after,
        unnest(${given.k}::float8[]) AS k, unnest(${given.expected}::float8[]) AS expected,
        unnest(${given.actual}::float8[]) AS actual, unnest(${given.games}::float8[])::integer AS games,
        unnest(${given.wins}::float8[]) AS wins, unnest(${given.pool}::text[]) AS pool,
        unnest(${given.poolBefore}::float8[]) AS pool_before, unnest(${given.poolAfter}::float8[]) AS pool_after,
        unnest(${given.poolGames}::float8[])::integer AS pool_games, unnest(${given.poolWins}::float8[]) AS pool_wins
    ), pairs AS (
      SELECT given.*, stored.place FROM given FULL JOIN (
        SELECT ctid AS place, recording_number, player_id FROM rating_changes
        WHERE (played_on, recording_number) >= (${from.playedOn}, ${from.recordingNumber})
          AND (played_on, recording_number) < (${until?.playedOn ?? 'infinity'}, ${until?.recordingNumber ?? 0})
      ) stored USING (recording_number, player_id)
    ), updated AS (
      UPDATE rating_changes SET game_id = pairs.game_id, before = pairs.before, after = pairs.after, k = pairs.k,
        expected = pairs.expected, actual = pairs.actual, games = pairs.games, wins = pairs.wins,
        pool = pairs.pool, pool_before = pairs.pool_before, pool_after = pairs.pool_after,
        pool_games = pairs.pool_games, pool_wins = pairs.pool_wins
      FROM pairs WHERE rating_changes.ctid = place AND pairs.player_id IS NOT NULL
    ), added AS (
      INSERT INTO rating_changes (player_id, game_id, played_on, recording_number, before, after, k, expected, actual, games, wins,
        pool, pool_before, pool_after, pool_games, pool_wins)
      SELECT player_id, game_id, played_on, recording_number, before, after, k, expected, actual, games, wins,
        pool, pool_before, pool_after, pool_games, pool_wins
      FROM pairs WHERE place IS NULL
    )
    DELETE FROM rating_changes WHERE ctid = ANY(ARRAY(SELECT place FROM pairs WHERE player_id IS NULL))
    RETURNING player_id AS "playerId"`,
  row: z.object({ playerId: z.string() }),
  examples: [
    [changeColumnsOf({ from: { playedOn: '2026-01-01', recordingNumber: 0 }, until: null }, [])],
  ],
});
