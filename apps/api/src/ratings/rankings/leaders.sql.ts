import { Statement } from '@istaka/event-store';
import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import type { ResultOrder } from '../../games/index.js';
import { RATINGS_ON_BOARDS } from './boards.js';
import { PLACES, firstDayOf, lastDayOf, leadersOn, type Period } from './periods.js';

/** Of a row of `rating_changes`. Null if the game does not count on that board. */
const ratingOn = (board: Sql): Sql =>
  sql`CASE ${board}::text WHEN 'all' THEN after WHEN pool THEN coalesce(pool_after, after) END`;

/** From the first rated game to today. A board with few players is read whole, and needs none. */
export const MISSING_LEADERS = new Statement({
  sql: (period: Period) => sql`
    SELECT board, to_char(${lastDayOf(period, sql`day`)}, 'YYYY-MM-DD') AS "lastDay"
    FROM (SELECT board FROM rating_bands GROUP BY board HAVING sum(players) > ${PLACES.year}) large,
      generate_series(
        ${firstDayOf(period, sql`(SELECT min(played_on) FROM rating_changes)`)}::timestamp,
        current_date, ('1 ' || ${period})::interval) day
    EXCEPT SELECT board, to_char(last_day, 'YYYY-MM-DD') FROM leaders WHERE period = ${period}
    ORDER BY "lastDay" DESC, board`,
  row: z.object({ board: z.string(), lastDay: z.string() }),
  examples: [['month']],
});

export type Among = 'leaders of the year' | 'everyone';

function candidates(board: string, lastDay: string, among: Among): Sql {
  if (among === 'leaders of the year') return leadersOn(board, 'year', lastDay);
  return sql`(SELECT '-infinity'::float8 AS bar,
    ARRAY(SELECT player_id FROM ${RATINGS_ON_BOARDS} rated WHERE board = ${board}) AS players)`;
}

/**
 * A peak is the rating brought into the period, or a higher one within it. The year's leaders give a
 * month no row if too few of them were above the year's bar, since others may have stood higher.
 */
export const FIND_LEADERS = new Statement({
  sql: (board: string, period: Period, lastDay: string, among: Among) => {
    const firstDay = firstDayOf(period, lastDay);
    return sql`
      WITH candidates AS ${candidates(board, lastDay, among)}, held AS (
        SELECT candidate AS player_id, (
          SELECT ${ratingOn(sql`${board}`)} FROM rating_changes
          WHERE player_id = candidate AND played_on < ${firstDay} AND ${board}::text IN ('all', pool)
          ORDER BY played_on DESC, recording_number DESC LIMIT 1) AS rating
        FROM candidates, unnest(players) candidate
        UNION ALL
        SELECT player_id, ${ratingOn(sql`${board}`)} FROM rating_changes
        WHERE played_on BETWEEN ${firstDay} AND ${lastDay}
      ), peaks AS (
        SELECT player_id, max(rating) AS peak FROM held GROUP BY player_id
      ), cut AS MATERIALIZED (
        SELECT greatest(bar, (
          SELECT peak FROM peaks ORDER BY peak DESC NULLS LAST OFFSET ${PLACES[period]} LIMIT 1)) AS bar
        FROM candidates
      )
      INSERT INTO leaders (last_day, board, period, bar, players)
      SELECT ${lastDay}, ${board}, ${period}, bar, ARRAY(SELECT player_id FROM peaks WHERE peak > bar ORDER BY 1)
      FROM cut WHERE bar = '-infinity' OR bar > (SELECT bar FROM candidates)
      ON CONFLICT DO NOTHING RETURNING board`;
  },
  row: z.object({ board: z.string() }),
  examples: [
    ['all', 'month', '2025-12-31', 'leaders of the year'],
    ['all', 'year', '2025-12-31', 'everyone'],
  ],
});

/**
 * After a re-rating from this point. Its own month and year gain those who have now passed the bar.
 * Later periods, and one that has gathered too many, are dropped and found again by a job.
 */
export const FOLLOW_RATING_CHANGES = new Statement({
  sql: ({ playedOn, recordingNumber }: ResultOrder) => sql`
    WITH own AS (
      SELECT last_day, board, period, ARRAY(
        SELECT DISTINCT player_id FROM rating_changes
        WHERE (played_on, recording_number) >= (${playedOn}, ${recordingNumber})
          AND played_on <= last_day AND ${ratingOn(sql`board`)} > bar
        EXCEPT SELECT unnest(players)) AS risen
      FROM leaders
      WHERE last_day >= ${playedOn} AND ${firstDayOf(sql`period`, sql`last_day`)} <= ${playedOn}
        AND cardinality(players) <= 2 * (${JSON.stringify(PLACES)}::jsonb ->> period)::integer
    ), dropped AS (
      DELETE FROM leaders WHERE last_day >= ${playedOn}
        AND (last_day, board, period) NOT IN (SELECT last_day, board, period FROM own)
    )
    UPDATE leaders SET players = players || risen FROM own
    WHERE (own.last_day, own.board, own.period) = (leaders.last_day, leaders.board, leaders.period)
      AND risen <> '{}'`,
  row: z.object({}),
  examples: [[{ playedOn: '2025-06-01', recordingNumber: 0 }]],
});
