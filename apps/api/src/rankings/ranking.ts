import { ESTABLISHED_GAMES, type LeaderboardFilter, type LeaderboardRow } from '@istaka/contracts';
import type { Conditions } from '../database/conditions.js';
import { searchNames } from '../players/name-search.js';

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

/** How many players stand between each two rows of `page`: one pass, and no sort of them all. */
function gapsOf(ranked: string): string {
  return `SELECT width_bucket(-rating, ARRAY(SELECT -rating FROM page ORDER BY place)) AS gap, count(*)
    FROM ${ranked} AND rating > (SELECT min(rating) FROM page) GROUP BY gap`;
}

const RANK = '1 + coalesce(sum(count) OVER (ORDER BY place), 0)::integer AS rank';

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
  const ranked = `${standings(where, asOf)} standing LEFT JOIN players ON id = player_id
    WHERE ${among.join(' AND ') || 'true'}`;
  return `
    WITH page AS (
      SELECT *, row_number() OVER (ORDER BY rating DESC, player_id DESC) AS place FROM (
        SELECT standing.*, display_name, club FROM ${ranked} AND ${String(where)}
        ORDER BY rating DESC, player_id DESC LIMIT ${where.bind(limit)}
      ) found
    )
    SELECT player_id AS "playerId", display_name AS "displayName", club, rating, games,
      games < ${String(ESTABLISHED_GAMES)} AS provisional, wins / games AS "winRate",
      to_char(last_played_on, 'YYYY-MM-DD') AS "lastPlayedOn",
      rating - (SELECT before FROM rating_changes
        WHERE player_id = page.player_id AND played_on <= last_played_on
        ORDER BY played_on DESC, recording_number DESC
        OFFSET least(page.games, ${String(RECENT_GAMES)}) - 1 LIMIT 1) AS "recentChange"
      ${search ? `, ${RANK} FROM page LEFT JOIN (${gapsOf(ranked)}) gaps ON gap = place - 1` : 'FROM page'}
    ORDER BY place`;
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
