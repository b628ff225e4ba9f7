import {
  BOT_PLAYER_ID,
  ESTABLISHED_GAMES,
  leaderboardRowSchema,
  type LeaderboardFilter,
} from '@istaka/contracts';
import { Statement } from '@istaka/event-store';
import sql, { empty, type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { readSearch, nameColumnFor, type Audience } from '../../people/index.js';
import { CAREER_IN_POOL } from '../career-in-pool.js';
import { recentChange } from '../recent-change.js';
import { titleOf } from '../titles/title-of.js';
import { BAND_WIDTH, bandOf } from './boards.js';
import { leadersOn, type Period } from './periods.js';

export interface LeaderboardPart {
  readonly filter: LeaderboardFilter;
  readonly audience: Audience;
  readonly today: string;
  /** The last row of the page before. */
  readonly after: { readonly rating: number; readonly playerId: string } | null;
  readonly limit: number | null;
  /** For a past day: only those above the bar of its month or year, who are the top of the whole list. */
  readonly leadersOf?: Period;
}

function allOf(conditions: readonly (Sql | false | null | undefined | '')[]): Sql {
  return conditions.reduce<Sql>((all, each) => (each ? sql`${all} AND ${each}` : all), sql`true`);
}

/** Each player's career now, or at the end of a past day. */
function careers({ asOf, pool }: LeaderboardFilter, leadersOf?: Period): Sql {
  const today = pool ? sql`(SELECT * FROM pool_ratings WHERE pool = ${pool})` : sql`ratings`;
  if (!asOf) return today;
  const career = pool
    ? CAREER_IN_POOL
    : sql`after AS rating, games, wins, played_on AS last_played_on`;
  const last = sql`LATERAL (
    SELECT player_id, ${career} FROM rating_changes
    WHERE player_id = now.player_id AND played_on <= ${asOf} AND ${allOf([pool && sql`pool = ${pool}`])}
    ORDER BY played_on DESC, recording_number DESC LIMIT 1) last`;
  if (!leadersOf) return sql`(SELECT last.* FROM ${today} now, ${last})`;
  return sql`(SELECT last.* FROM ${leadersOn(pool ?? 'all', leadersOf, asOf)} leaders,
    unnest(players) now (player_id), ${last} WHERE rating > bar)`;
}

/** Counts the players between each two rows of `page` in the index, and so sorts none of them. */
const COUNTED_RANK = sql`1 + sum((SELECT count(*) FROM ranked WHERE rating > page.rating AND rating <= page.above))
  OVER (ORDER BY rating DESC, player_id DESC)::integer`;

const OWN_BAND = bandOf(sql`page.rating`);

/** The same by whole bands, where all of a board's players count. Only those of a row's own band are read. */
function rankByBands({ pool }: LeaderboardFilter): Sql {
  return sql`(1 + (SELECT count(*) FROM ranked WHERE rating > page.rating AND rating < ${OWN_BAND} + ${BAND_WIDTH})
    + sum((SELECT coalesce(sum(players), 0) FROM rating_bands
      WHERE board = ${pool ?? 'all'} AND lowest > ${OWN_BAND} AND lowest <= page.above))
    OVER (ORDER BY rating DESC, player_id DESC))::integer`;
}

function rankInSearch(filter: LeaderboardFilter): Sql {
  if (filter.asOf) return sql`rank`;
  return filter.active || filter.established || filter.club ? COUNTED_RANK : rankByBands(filter);
}

/** A past day's is worked out only for the rows of the page. */
function recentChangeOnPage({ asOf, pool }: LeaderboardFilter): Sql {
  if (!asOf) return sql`recent_change`;
  return sql`(SELECT ${recentChange(pool && sql`${pool}`)} FROM (SELECT page.*) career)`;
}

/** The mask is a condition of its own, so that a rating's indexes can find the name. */
function isFound(search: string, audience: Audience): Sql {
  const { patterns, number } = readSearch(search);
  const byName = allOf(patterns.map((pattern) => sql`search_key LIKE ${pattern}`));
  const byNumber =
    number === null
      ? sql`false`
      : sql`player_id = (SELECT id FROM shared_players WHERE number = ${number})`;
  return allOf([
    sql`(${byName} OR ${byNumber})`,
    audience === 'public' && sql`(NOT masked OR ${byNumber})`,
  ]);
}

function shownRows({ filter, audience, after, limit }: LeaderboardPart): Sql {
  const { asOf, search } = filter;
  const isShown = allOf([
    after && sql`(rating, player_id) < (${after.rating}, ${after.playerId})`,
    search && isFound(search, audience),
  ]);
  const highest = sql`FROM ranked WHERE ${isShown} ORDER BY rating DESC, player_id DESC LIMIT ${limit}`;
  if (asOf || !search) return sql`(SELECT * ${highest}) found`;
  // A search passes over many players, and reads each in an index that holds only a rating and names.
  return sql`(SELECT player_id, number, name, club ${highest}) found
    JOIN ${careers(filter)} career USING (player_id)`;
}

function leaderboardSql(part: LeaderboardPart): Sql {
  const { filter, audience, today, leadersOf } = part;
  const { asOf, active, established, club, search } = filter;
  const isRanked = allOf([
    active && sql`last_played_on > ${asOf ?? today}::date - interval '1 year'`,
    established && sql`games >= ${ESTABLISHED_GAMES}`,
    club && sql`club = ${club}`,
  ]);
  // A past day's careers have no names beside them, and no index.
  const pastSearch =
    asOf && search ? sql`, search_key, rank() OVER (ORDER BY rating DESC)::integer` : empty;
  return sql`
    WITH ranked AS NOT MATERIALIZED (
      SELECT career.*, number, ${nameColumnFor(audience)} AS name, club, masked ${pastSearch}
      FROM ${careers(filter, leadersOf)} career LEFT JOIN shared_players ON id = player_id
      WHERE ${isRanked}
    ), page AS (
      SELECT *, lag(rating, 1, 'infinity') OVER (ORDER BY rating DESC, player_id DESC) AS above
      FROM ${shownRows(part)}
    )
    SELECT player_id AS "playerId", number, name AS "displayName", club, rating, games,
      games < ${ESTABLISHED_GAMES} AS provisional, wins / games AS "winRate",
      to_char(last_played_on, 'YYYY-MM-DD') AS "lastPlayedOn",
      ${recentChangeOnPage(filter)} AS "recentChange",
      ${titleOf(sql`page.player_id`)} AS title,
      ${search ? rankInSearch(filter) : sql`NULL::integer`} AS rank
    FROM page ORDER BY rating DESC, player_id DESC`;
}

const FILTERS = { active: true, established: true, club: 'Çankaya' };
const PAGE = {
  audience: 'public',
  today: '2026-01-01',
  after: { rating: 1500, playerId: BOT_PLAYER_ID },
  limit: 10,
} as const;

/** The highest first. Only a search has ranks, since it leaves out players who count for them. */
export const LEADERBOARD = new Statement({
  sql: leaderboardSql,
  row: leaderboardRowSchema.extend({ rank: z.int().nullable() }),
  examples: [
    [{ ...PAGE, filter: FILTERS }],
    [{ ...PAGE, filter: { search: 'ayşe' } }],
    [{ ...PAGE, filter: { asOf: '2025-01-01' }, leadersOf: 'month' }],
    [{ ...PAGE, filter: { ...FILTERS, search: 'ayşe ışık' } }],
    [{ ...PAGE, filter: { ...FILTERS, search: 'ayşe #12', asOf: '2025-01-01' } }],
    [{ ...PAGE, filter: { ...FILTERS, pool: 'board', search: 'ayşe' } }],
    [{ ...PAGE, filter: { ...FILTERS, pool: 'school', asOf: '2025-01-01' } }],
  ],
});
