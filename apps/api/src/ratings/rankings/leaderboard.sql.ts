import { ESTABLISHED_GAMES, type LeaderboardFilter, type LeaderboardRow } from '@istaka/contracts';
import type { Conditions } from '../../platform/database/conditions.js';
import { searchNames } from '../../people/players/names.js';

const RECENT_GAMES = 10;

export type UnrankedRow = Omit<LeaderboardRow, 'rank'> & { readonly rank?: number };

/** Each player's standing now, or at the end of a past day. */
function standings(where: Conditions, asOf: string | undefined): string {
  if (!asOf) return 'ratings';
  return `(SELECT last.* FROM ratings now, LATERAL (
    SELECT player_id, after AS rating, games, wins, played_on AS last_played_on FROM rating_changes
    WHERE player_id = now.player_id AND played_on <= ${where.bind(asOf)}
    ORDER BY played_on DESC, recording_number DESC LIMIT 1) last)`;
}

/** Counts the players between each two rows of `page` in the index, and so sorts none of them. */
const COUNTED_RANK = `1 + sum((SELECT count(*) FROM ranked WHERE rating > page.rating AND rating <= page.above))
  OVER (ORDER BY rating DESC, player_id DESC)::integer`;

/** Steps back in the index alone, since each of a player's games lies on another page of the table. */
const RATING_BEFORE_RECENT_GAMES = `(SELECT before FROM rating_changes
  WHERE player_id = page.player_id AND (played_on, recording_number) >= (
    SELECT played_on, recording_number FROM rating_changes
    WHERE player_id = page.player_id AND played_on <= page.last_played_on
    ORDER BY played_on DESC, recording_number DESC
    OFFSET least(page.games, ${String(RECENT_GAMES)}) - 1 LIMIT 1)
  ORDER BY played_on, recording_number LIMIT 1)`;

/**
 * The SQL for leaderboard rows, the highest first, that meet `where` and the filter.
 * Only a search ranks here, since it leaves out players who still count for the rank.
 */
export function rankingSql(
  where: Conditions,
  filter: LeaderboardFilter,
  today: string,
  limit: number | null,
): string {
  const { asOf, active, established, club, search } = filter;
  const among = [
    ...(active ? [`last_played_on > ${where.bind(asOf ?? today)}::date - interval '1 year'`] : []),
    ...(established ? [`games >= ${String(ESTABLISHED_GAMES)}`] : []),
    ...(club ? [`club = ${where.bind(club)}`] : []),
  ];
  searchNames(where, search);
  // A past day has no index, and is read whole in any case.
  const sortedRank = asOf ? ', rank() OVER (ORDER BY rating DESC)::integer' : '';
  return `
    WITH ranked AS NOT MATERIALIZED (
      SELECT standing.*, display_name, club, search_key ${sortedRank}
      FROM ${standings(where, asOf)} standing LEFT JOIN players ON id = player_id
      WHERE ${among.join(' AND ') || 'true'}
    ), page AS (
      SELECT *, lag(rating, 1, 'infinity') OVER (ORDER BY rating DESC, player_id DESC) AS above FROM (
        SELECT * FROM ranked WHERE ${String(where)}
        ORDER BY rating DESC, player_id DESC LIMIT ${where.bind(limit)}
      ) found
    )
    SELECT player_id AS "playerId", display_name AS "displayName", club, rating, games,
      games < ${String(ESTABLISHED_GAMES)} AS provisional, wins / games AS "winRate",
      to_char(last_played_on, 'YYYY-MM-DD') AS "lastPlayedOn",
      rating - ${RATING_BEFORE_RECENT_GAMES} AS "recentChange"
      ${search ? `, ${asOf ? 'rank' : COUNTED_RANK} AS rank` : ''}
    FROM page ORDER BY rating DESC, player_id DESC`;
}

/** Numbers rows that follow `above`. Equal ratings share a rank. */
export function withRanks(
  rows: readonly UnrankedRow[],
  above: { rating: number; rank: number; row: number } | null,
): LeaderboardRow[] {
  let last: { rating: number; rank: number } | null = above;
  return rows.map((row, at) => {
    const rank = row.rank ?? (row.rating === last?.rating ? last.rank : (above?.row ?? 0) + at + 1);
    last = { rating: row.rating, rank };
    return { ...row, rank };
  });
}
