// The months and years for which a leaderboard keeps its leaders.
import sql, { type Sql } from 'sql-template-tag';

/** The shorter first. */
export const PERIODS = ['month', 'year'] as const;
export type Period = (typeof PERIODS)[number];

/** A month's leaders fill a first page, though not all lead on one day. A year's serve the rest. */
export const PLACES: Record<Period, number> = { month: 100, year: 500 };

export const firstDayOf = (period: Period | Sql, day: string | Sql): Sql =>
  sql`date_trunc(${period}, ${day}::timestamp)::date`;

export const lastDayOf = (period: Period, day: string | Sql): Sql =>
  sql`((${firstDayOf(period, day)} + ('1 ' || ${period})::interval)::date - 1)`;

/** The row for the month or year of this day, if it has been found. */
export function leadersOn(board: string, period: Period, day: string): Sql {
  return sql`(SELECT bar, players FROM leaders
    WHERE (last_day, board, period) = (${lastDayOf(period, day)}, ${board}, ${period}))`;
}
