import type { ResultBatch } from './rated-results.js';
import type { RatedSeat } from './rating-run.js';

const FLOAT8 = 701;

/** A batch's rating changes, column by column, as PostgreSQL's arrays. */
export type ChangeColumns = Pick<ResultBatch, 'from' | 'until'> &
  Record<'playerId' | 'gameId' | 'playedOn', string> &
  Record<
    'recordingNumber' | 'before' | 'after' | 'k' | 'expected' | 'actual' | 'games' | 'wins',
    Buffer
  >;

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

export function changeColumnsOf(
  { from, until }: Pick<ResultBatch, 'from' | 'until'>,
  seats: readonly RatedSeat[],
): ChangeColumns {
  return {
    from,
    until,
    playerId: texts(seats, ({ playerId }) => playerId),
    gameId: texts(seats, ({ result }) => result.gameId),
    playedOn: texts(seats, ({ result }) => result.playedOn),
    recordingNumber: floats(seats, ({ result }) => result.recordingNumber),
    before: floats(seats, ({ change }) => change.before),
    after: floats(seats, ({ change }) => change.after),
    k: floats(seats, ({ change }) => change.k),
    expected: floats(seats, ({ change }) => change.expected),
    actual: floats(seats, ({ change }) => change.actual),
    games: floats(seats, ({ career }) => career.games),
    wins: floats(seats, ({ career }) => career.wins),
  };
}
