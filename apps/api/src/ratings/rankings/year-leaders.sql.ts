import { Statement } from '@istaka/event-store';
import { POOLS } from '@istaka/rating';
import sql, { raw, type Sql } from 'sql-template-tag';
import { z } from 'zod';
import type { ResultOrder } from '../../games/index.js';
import { RATINGS_ON_BOARDS } from './boards.js';

/** Many times a page, since not all of a year's leaders lead on one day. */
const LEADERS = raw('500');

/** Of a row of `rating_changes`. Null if the game does not count on that board. */
const ratingOn = (board: Sql): Sql =>
  sql`CASE ${board}::text WHEN 'all' THEN after WHEN pool THEN coalesce(pool_after, after) END`;

/** From the first rated game to this year. A board with few players is read whole, and needs none. */
export const YEAR_WITHOUT_LEADERS = new Statement({
  sql: () => sql`
    SELECT board, year FROM unnest(${['all', ...POOLS]}::text[]) board, generate_series(
      (SELECT extract(year FROM min(played_on))::integer FROM rating_changes),
      extract(year FROM current_date)::integer) year
    WHERE board IN (SELECT board FROM rating_bands GROUP BY board HAVING sum(players) > ${LEADERS})
      AND (board, year) NOT IN (SELECT board, year FROM year_leaders)
    ORDER BY year DESC, board LIMIT 1`,
  row: z.object({ board: z.string(), year: z.int() }),
  examples: [[]],
});

/** Reads every player. A peak is the rating brought into the year, or a higher one within it. */
export const FIND_YEAR_LEADERS = new Statement({
  sql: (board: string, year: number) => sql`
    WITH held AS (
      SELECT player_id, (
        SELECT ${ratingOn(sql`${board}`)} FROM rating_changes
        WHERE player_id = rated.player_id AND played_on < make_date(${year}, 1, 1) AND ${board}::text IN ('all', pool)
        ORDER BY played_on DESC, recording_number DESC LIMIT 1) AS rating
      FROM ${RATINGS_ON_BOARDS} rated WHERE board = ${board}
      UNION ALL
      SELECT player_id, ${ratingOn(sql`${board}`)} FROM rating_changes
      WHERE played_on BETWEEN make_date(${year}, 1, 1) AND make_date(${year}, 12, 31)
    ), peaks AS (
      SELECT player_id, max(rating) AS peak FROM held GROUP BY player_id
    ), cut AS MATERIALIZED (
      SELECT coalesce((SELECT peak FROM peaks ORDER BY peak DESC NULLS LAST OFFSET ${LEADERS} LIMIT 1), '-infinity') AS bar
    )
    INSERT INTO year_leaders (board, year, bar, players)
    SELECT ${board}, ${year}, bar, ARRAY(SELECT player_id FROM peaks WHERE peak > bar ORDER BY 1) FROM cut
    ON CONFLICT DO NOTHING`,
  row: z.object({}),
  examples: [['all', 2025]],
});

/**
 * After a re-rating from this point. Its own year gains those who have now passed the bar. Later
 * years, and one that has gathered too many, are dropped and found again by a job.
 */
export const FOLLOW_RATING_CHANGES = new Statement({
  sql: ({ playedOn, recordingNumber }: ResultOrder) => sql`
    WITH first AS (
      SELECT board, year, ARRAY(
        SELECT DISTINCT player_id FROM rating_changes
        WHERE (played_on, recording_number) >= (${playedOn}, ${recordingNumber})
          AND played_on <= make_date(year, 12, 31) AND ${ratingOn(sql`board`)} > bar
        EXCEPT SELECT unnest(players)) AS risen
      FROM year_leaders
      WHERE year = extract(year FROM ${playedOn}::date) AND cardinality(players) <= 2 * ${LEADERS}
    ), dropped AS (
      DELETE FROM year_leaders
      WHERE year >= extract(year FROM ${playedOn}::date) AND (board, year) NOT IN (SELECT board, year FROM first)
    )
    UPDATE year_leaders SET players = players || risen FROM first
    WHERE (first.board, first.year) = (year_leaders.board, year_leaders.year) AND risen <> '{}'`,
  row: z.object({}),
  examples: [[{ playedOn: '2025-06-01', recordingNumber: 0 }]],
});
