import type { Queryable } from '@istaka/event-store';
import type { Stretch } from './rated-results.js';
import type { RatedSeat } from './rating-run.js';

const FLOAT8 = 701;

/** A float8[] in PostgreSQL's binary form. Printing and parsing floats would double a re-rating's time. */
function floats(seats: readonly RatedSeat[], valueOf: (seat: RatedSeat) => number): Buffer {
  // Dimensions, whether any is null, the type, the length and the first index.
  const header = [1, 0, FLOAT8, seats.length, 1];
  const bytes = Buffer.allocUnsafe(4 * header.length + 12 * seats.length);
  let at = 0;
  for (const field of header) at = bytes.writeInt32BE(field, at);
  for (const seat of seats) at = bytes.writeDoubleBE(valueOf(seat), bytes.writeInt32BE(8, at));
  return bytes;
}

function texts(seats: readonly RatedSeat[], valueOf: (seat: RatedSeat) => string): string {
  return `{${seats.map(valueOf).join()}}`;
}

// A row that stays is updated where it lies, which touches no index: its page keeps room for that.
const REPLACE = `
  WITH given AS (
    SELECT unnest($1::uuid[]) AS player_id, unnest($2::uuid[]) AS game_id, unnest($3::date[]) AS played_on,
      unnest($4::float8[])::bigint AS recording_number, unnest($5::float8[]) AS before,
      unnest($6::float8[]) AS after, unnest($7::float8[]) AS k, unnest($8::float8[]) AS expected,
      unnest($9::float8[]) AS actual, unnest($10::float8[])::integer AS games, unnest($11::float8[]) AS wins
  ), pairs AS (
    SELECT given.*, stored.place FROM given FULL JOIN (
      SELECT ctid AS place, recording_number, player_id FROM rating_changes
      WHERE (played_on, recording_number) >= ($12, $13) AND (played_on, recording_number) < ($14, $15)
    ) stored USING (recording_number, player_id)
  ), updated AS (
    UPDATE rating_changes SET game_id = pairs.game_id, before = pairs.before, after = pairs.after, k = pairs.k,
      expected = pairs.expected, actual = pairs.actual, games = pairs.games, wins = pairs.wins
    FROM pairs WHERE rating_changes.ctid = place AND pairs.player_id IS NOT NULL
  ), added AS (
    INSERT INTO rating_changes (player_id, game_id, played_on, recording_number, before, after, k, expected, actual, games, wins)
    SELECT player_id, game_id, played_on, recording_number, before, after, k, expected, actual, games, wins
    FROM pairs WHERE place IS NULL
  )
  DELETE FROM rating_changes WHERE ctid = ANY(ARRAY(SELECT place FROM pairs WHERE player_id IS NULL))
  RETURNING player_id`;

/** The statement that makes a stretch's stored changes these. It answers who lost a game by it. */
export function replacingChanges(
  { from, until }: Stretch,
  seats: readonly RatedSeat[],
): (database: Queryable) => Promise<string[]> {
  const values = [
    texts(seats, ({ playerId }) => playerId),
    texts(seats, ({ result }) => result.game_id),
    texts(seats, ({ result }) => result.played_on),
    floats(seats, ({ result }) => result.recording_number),
    floats(seats, ({ change }) => change.before),
    floats(seats, ({ change }) => change.after),
    floats(seats, ({ change }) => change.k),
    floats(seats, ({ change }) => change.expected),
    floats(seats, ({ change }) => change.actual),
    floats(seats, ({ career }) => career.games),
    floats(seats, ({ career }) => career.wins),
    from.played_on,
    from.recording_number,
    until?.played_on ?? 'infinity',
    until?.recording_number ?? 0,
  ];
  return async (database) =>
    (await database.query<{ player_id: string }>(REPLACE, values)).rows.map((row) => row.player_id);
}
