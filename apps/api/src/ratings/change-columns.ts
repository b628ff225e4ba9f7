import type { CareerStep } from '@istaka/rating';
import type { ResultBatch } from './rated-results.js';
import type { RatedSeat } from './pooled-run.js';

const FLOAT8 = 701;
const NULL_LENGTH = -1;

/** A batch's rating changes, column by column, as PostgreSQL's arrays. */
export type ChangeColumns = Pick<ResultBatch, 'from' | 'until'> &
  Record<'playerId' | 'gameId' | 'playedOn' | 'pool', string> &
  Record<'poolBefore' | 'poolAfter' | 'poolGames' | 'poolWins', Buffer> &
  Record<
    'recordingNumber' | 'before' | 'after' | 'k' | 'expected' | 'actual' | 'games' | 'wins',
    Buffer
  >;

/** A float8[] in PostgreSQL's binary form. Printing and parsing floats would double a re-rating's time. */
function floats(seats: readonly RatedSeat[], valueOf: (seat: RatedSeat) => number | null): Buffer {
  // Dimensions, whether any may be null, the type, the length and the first index.
  const header = [1, 1, FLOAT8, seats.length, 1];
  const bytes = Buffer.allocUnsafe(4 * header.length + 12 * seats.length);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  for (const field of header) at = bytes.writeInt32BE(field, at);
  for (const seat of seats) {
    const value = valueOf(seat);
    view.setInt32(at, value === null ? NULL_LENGTH : 8);
    if (value !== null) view.setFloat64(at + 4, value);
    at += value === null ? 4 : 12;
  }
  return bytes.subarray(0, at);
}

function poolFloats(seats: readonly RatedSeat[], valueOf: (step: CareerStep) => number): Buffer {
  return floats(seats, ({ overall, inPool }) =>
    valueOf(inPool) === valueOf(overall) ? null : valueOf(inPool),
  );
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
    playerId: texts(seats, ({ overall }) => overall.playerId),
    gameId: texts(seats, ({ result }) => result.gameId),
    playedOn: texts(seats, ({ result }) => result.playedOn),
    recordingNumber: floats(seats, ({ result }) => result.recordingNumber),
    before: floats(seats, ({ overall }) => overall.change.before),
    after: floats(seats, ({ overall }) => overall.change.after),
    k: floats(seats, ({ overall }) => overall.change.k),
    expected: floats(seats, ({ overall }) => overall.change.expected),
    actual: floats(seats, ({ overall }) => overall.change.actual),
    games: floats(seats, ({ overall }) => overall.career.games),
    wins: floats(seats, ({ overall }) => overall.career.wins),
    pool: texts(seats, ({ pool }) => pool),
    poolBefore: poolFloats(seats, (step) => step.change.before),
    poolAfter: poolFloats(seats, (step) => step.change.after),
    poolGames: poolFloats(seats, (step) => step.career.games),
    poolWins: poolFloats(seats, (step) => step.career.wins),
  };
}
