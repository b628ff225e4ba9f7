import { Statement } from '@istaka/event-store';
import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import type { ResultOrder } from '../../games/index.js';
import { RATINGS_ON_BOARDS } from './boards.js';

/** The shorter first. */
export const PERIODS = ['month', 'year'] as const;
export type Period = (typeof PERIODS)[number];

/** A month's fill a first page, though not all lead on one day. A year's serve later pages, and filters. */
export const PLACES: Record<Period, number> = { month: 100, year: 500 };

const firstDayOf = (period: Sql, day: Sql): Sql =>
  sql`date_trunc(${period}, ${day}::timestamp)::date`;

const lastDayOf = (period: Sql, day: Sql): Sql =>
  sql`((${firstDayOf(period, day)} + ('1 ' || ${period})::interval)::date - 1)`;

/** The row for the month or year of this day, if it has been found. */
export function leadersOn(board: string, period: Period, day: string): Sql {
  return sql`(SELECT bar, players FROM leaders
    WHERE (last_day, board, period) = (${lastDayOf(sql`${period}`, sql`${day}`)}, ${board}, ${period}))`;
}

/** Of a row of `rating_changes`. Null if the game does not count on that board. */
const ratingOn = (board: Sql): Sql =>
  sql`CASE ${board}::text WHEN 'all' THEN after WHEN pool THEN coalesce(pool_after, after) END`;

const missingSchema = z.object({ board: z.string(), period: z.enum(PERIODS), lastDay: z.string() });

/** From the first rated game to today, years first. A board with few players is read whole, and needs none. */
export const MISSING_LEADERS = new Statement({
  sql: () => sql`
    SELECT board, period, to_char(last_day, 'YYYY-MM-DD') AS "lastDay" FROM (
      SELECT ${lastDayOf(sql`period`, sql`day`)} AS last_day, board, period
      FROM (SELECT board FROM rating_bands GROUP BY board HAVING sum(players) > ${PLACES.year}) large,
        unnest(${PERIODS}::text[]) period,
        generate_series(
          ${firstDayOf(sql`period`, sql`(SELECT min(played_on) FROM rating_changes)`)}::timestamp,
          current_date, ('1 ' || period)::interval) day
      EXCEPT SELECT last_day, board, period FROM leaders
    ) missing ORDER BY period DESC, last_day DESC, board`,
  row: missingSchema,
  examples: [[]],
});

/** A month's leaders are among its year's, and so it has none until those are found. */
function candidates({ board, period, lastDay }: z.infer<typeof missingSchema>): Sql {
  if (period === 'month') return leadersOn(board, 'year', lastDay);
  return sql`(SELECT '-infinity'::float8 AS bar,
    ARRAY(SELECT player_id FROM ${RATINGS_ON_BOARDS} rated WHERE board = ${board}) AS players)`;
}

/** A peak is the rating brought into the period, or a higher one within it. */
export const FIND_LEADERS = new Statement({
  sql: (missing: z.infer<typeof missingSchema>) => {
    const { board, period, lastDay } = missing;
    const firstDay = firstDayOf(sql`${period}`, sql`${lastDay}`);
    return sql`
      WITH candidates AS ${candidates(missing)}, held AS (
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
      FROM cut ON CONFLICT DO NOTHING`;
  },
  row: z.object({}),
  examples: PERIODS.map((period) => [{ board: 'all', period, lastDay: '2025-12-31' }] as const),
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
