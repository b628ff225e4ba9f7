import {
  BOT_PLAYER_ID,
  headToHeadSchema,
  playerRatingsSchema,
  playerStatisticsSchema,
  ratingChangeSchema,
} from '@istaka/contracts';
import { Statement } from '@istaka/event-store';
import sql, { type Sql } from 'sql-template-tag';
import { z } from 'zod';
import { nameColumnFor, type Audience } from '../../people/index.js';
import { titleOf } from '../titles/title-of.js';

// Each takes all the ids of one person, with today's first.
type PersonIds = readonly [string, ...string[]];

/** Their results that count, each with their own score and place. */
function ownResults(ids: PersonIds): Sql {
  return sql`(
    SELECT game_id, played_on, recording_number, players, scores, places, player_id,
      scores[array_position(players, player_id)] AS own_score,
      places[array_position(players, player_id)] AS own_place
    FROM shared_seats JOIN shared_results USING (game_id) WHERE player_id = ANY(${ids})
      AND NOT void AND copy_of IS NULL
  )`;
}

function jsonArrayOf(select: Sql): Sql {
  return sql`(SELECT coalesce(json_agg(item), '[]') FROM (${select}) item)`;
}

const GAME_AND_DAY = sql`game_id AS "gameId", to_char(played_on, 'YYYY-MM-DD') AS "playedOn"`;

export const PLAYER_STATISTICS = new Statement({
  sql: (ids: PersonIds) => sql`
    WITH own AS ${ownResults(ids)}
    SELECT wins / games AS "winRate",
      CASE WHEN rating IS NOT NULL THEN
        (SELECT count(*)::integer + 1 FROM ratings above WHERE above.rating > ratings.rating) END AS rank,
      (SELECT count(*)::integer FROM own) AS results,
      (SELECT avg(own_score)::float8 FROM own) AS "averageScore",
      ${jsonArrayOf(sql`SELECT ${GAME_AND_DAY}, own_score AS score FROM own
        ORDER BY own_score DESC, played_on, recording_number LIMIT 5`)} AS "bestGames",
      ${jsonArrayOf(sql`SELECT ${GAME_AND_DAY}, score, word, turn FROM own JOIN best_plays USING (game_id, player_id)
        WHERE word IS NOT NULL ORDER BY score DESC, played_on, recording_number LIMIT 5`)} AS "bestPlays",
      ${jsonArrayOf(sql`SELECT DISTINCT ON (played_on) played_on AS day, after AS rating FROM rating_changes
        WHERE player_id = ${ids[0]} ORDER BY played_on, recording_number DESC`)} AS history
    FROM shared_players LEFT JOIN ratings ON player_id = id WHERE id = ${ids[0]}`,
  row: playerStatisticsSchema,
  examples: [[[BOT_PLAYER_ID]]],
});

export const TITLE_AND_POOLS = new Statement({
  sql: ([person]: PersonIds) => sql`
    SELECT ${titleOf(sql`person.id`)} AS title,
      ${jsonArrayOf(sql`SELECT pool, rating, games,
        (SELECT count(*) + 1 FROM pool_ratings above WHERE above.pool = own.pool AND above.rating > own.rating) AS rank
        FROM pool_ratings own WHERE player_id = person.id ORDER BY pool`)} AS pools
    FROM shared_players person WHERE id = ${person}`,
  row: playerRatingsSchema.omit({ initial: true }),
  examples: [[[BOT_PLAYER_ID]]],
});

export const HEAD_TO_HEAD = new Statement({
  sql: (ids: PersonIds, audience: Audience, limit: number, offset: number) => sql`
    SELECT person.id AS "playerId", person.number, person.${nameColumnFor(audience)} AS "displayName",
      (count(*) FILTER (WHERE own_place < place))::integer AS wins,
      (count(*) FILTER (WHERE own_place = place))::integer AS ties,
      (count(*) FILTER (WHERE own_place > place))::integer AS losses,
      sum(own_score - score)::integer AS spread
    FROM ${ownResults(ids)} own, unnest(own.players, scores, places) AS seat (id, score, place)
    JOIN shared_players seated ON seated.id = seat.id
    JOIN shared_players person ON person.id = seated.person_id
    WHERE seat.id <> ALL(${ids}) AND NOT person.guest
    GROUP BY 1, 2, 3, person.masked, person.sort_key
    ORDER BY count(*) DESC, CASE WHEN NOT person.masked THEN person.sort_key END, person.id
    LIMIT ${limit} OFFSET ${offset}`,
  row: headToHeadSchema,
  examples: [[[BOT_PLAYER_ID], 'public', 10, 0]],
});

/** Newest first. Each seat's person is looked up by key, so that no plan can scan all players. */
export const RATING_CHANGES = new Statement({
  sql: ([person]: PersonIds, [day, number]: readonly [string, number], limit: number) => sql`
    SELECT game_id AS "gameId", to_char(own.played_on, 'YYYY-MM-DD') AS "playedOn",
      own.recording_number::float8 AS number, before, after, k, expected, actual, games,
      (SELECT json_agg(json_build_object(
         'playerId', theirs.player_id, 'score', score, 'place', place, 'before', theirs.before) ORDER BY at)
       FROM unnest(result.players, scores, places) WITH ORDINALITY AS seat (id, score, place, at)
       JOIN rating_changes theirs
         ON theirs.player_id = (SELECT person_id FROM shared_players WHERE id = seat.id)
         AND theirs.played_on = own.played_on AND theirs.recording_number = own.recording_number
      ) AS seats
    FROM rating_changes own JOIN shared_results result USING (game_id)
    WHERE own.player_id = ${person} AND (own.played_on, own.recording_number) < (${day}, ${number})
    ORDER BY own.played_on DESC, own.recording_number DESC LIMIT ${limit}`,
  row: ratingChangeSchema.omit({ names: true }).extend({ number: z.number() }),
  examples: [[[BOT_PLAYER_ID], ['infinity', 0], 10]],
});
