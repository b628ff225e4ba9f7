import { Statement } from '@istaka/event-store';
import sql from 'sql-template-tag';
import { z } from 'zod';
import { BAND_WIDTH, RATINGS_ON_BOARDS, bandOf } from './boards.js';

export const BANDS_OF_PLAYERS = new Statement({
  sql: (playerIds: readonly string[]) => sql`
    SELECT DISTINCT board, ${bandOf(sql`rating`)} AS lowest
    FROM ${RATINGS_ON_BOARDS} rated WHERE player_id = ANY(${playerIds})`,
  row: z.object({ board: z.string(), lowest: z.number() }),
  examples: [[[]]],
});

/** Counts the given bands again, and those that these players are in now. */
export const COUNT_BANDS = new Statement({
  sql: (bands: readonly { board: string; lowest: number }[], playerIds: readonly string[]) => sql`
    WITH counted AS MATERIALIZED (
      SELECT *, (SELECT count(*) FROM ${RATINGS_ON_BOARDS} rated
        WHERE rated.board = band.board AND rating >= lowest AND rating < lowest + ${BAND_WIDTH}) AS players
      FROM (
        SELECT * FROM json_to_recordset(${JSON.stringify(bands)}) given (board text, lowest float8)
        UNION ${BANDS_OF_PLAYERS.definition.sql(playerIds)}
      ) band
    ), emptied AS (
      DELETE FROM rating_bands WHERE (board, lowest) IN (SELECT board, lowest FROM counted WHERE players = 0)
    )
    INSERT INTO rating_bands (board, lowest, players) SELECT * FROM counted WHERE players > 0
    ON CONFLICT (board, lowest) DO UPDATE SET players = EXCLUDED.players`,
  row: z.object({}),
  examples: [[[{ board: 'all', lowest: 1500 }], []]],
});

/** Into an empty table. */
export const COUNT_ALL_BANDS = new Statement({
  sql: () => sql`
    INSERT INTO rating_bands (board, lowest, players)
    SELECT board, ${bandOf(sql`rating`)}, count(*) FROM ${RATINGS_ON_BOARDS} rated GROUP BY 1, 2`,
  row: z.object({}),
  examples: [[]],
});
