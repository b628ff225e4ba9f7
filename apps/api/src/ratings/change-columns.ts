import type { CareerStep } from '@istaka/rating';
import { DAY_MS } from '../platform/index.js';
import type { ResultBatch } from './rated-results.js';
import type { RatedSeat } from './pooled-run.js';

const FLOAT8 = 701;
const UUID = 2950;
const NULL_LENGTH = -1;

/** A batch's rating changes, column by column, as PostgreSQL's arrays. */
export type ChangeColumns = Pick<ResultBatch, 'from' | 'until'> &
  Record<'pool', string> &
  Record<'playerId' | 'gameId' | 'daysSince1970', Buffer> &
  Record<'poolBefore' | 'poolAfter' | 'poolGames' | 'poolWins', Buffer> &
  Record<
    'recordingNumber' | 'before' | 'after' | 'k' | 'expected' | 'actual' | 'games' | 'wins',
    Buffer
  >;

/** How an array begins in PostgreSQL's binary form. As text, a re-rating would take twice as long. */
function headerOf(type: number, length: number): Buffer {
  // Dimensions, whether any may be null, the type, the length and the first index.
  const fields = [1, 1, type, length, 1];
  const bytes = Buffer.alloc(4 * fields.length);
  fields.forEach((field, at) => bytes.writeInt32BE(field, 4 * at));
  return bytes;
}

function ids(seats: readonly RatedSeat[], idOf: (seat: RatedSeat) => string): Buffer {
  // Each follows its length, 16.
  const hex = seats.map((seat) => `00000010${idOf(seat)}`).join('');
  return Buffer.concat([headerOf(UUID, seats.length), Buffer.from(hex.replaceAll('-', ''), 'hex')]);
}

function floats(seats: readonly RatedSeat[], valueOf: (seat: RatedSeat) => number | null): Buffer {
  const header = headerOf(FLOAT8, seats.length);
  const bytes = Buffer.allocUnsafe(header.length + 12 * seats.length);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = header.copy(bytes);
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

export function changeColumnsOf(
  { from, until }: Pick<ResultBatch, 'from' | 'until'>,
  seats: readonly RatedSeat[],
): ChangeColumns {
  return {
    from,
    until,
    playerId: ids(seats, ({ overall }) => overall.playerId),
    gameId: ids(seats, ({ result }) => result.gameId),
    daysSince1970: floats(seats, ({ result }) => Date.parse(result.playedOn) / DAY_MS),
    recordingNumber: floats(seats, ({ result }) => result.recordingNumber),
    before: floats(seats, ({ overall }) => overall.change.before),
    after: floats(seats, ({ overall }) => overall.change.after),
    k: floats(seats, ({ overall }) => overall.change.k),
    expected: floats(seats, ({ overall }) => overall.change.expected),
    actual: floats(seats, ({ overall }) => overall.change.actual),
    games: floats(seats, ({ overall }) => overall.career.games),
    wins: floats(seats, ({ overall }) => overall.career.wins),
    pool: `{${seats.map(({ pool }) => pool).join()}}`,
    poolBefore: poolFloats(seats, (step) => step.change.before),
    poolAfter: poolFloats(seats, (step) => step.change.after),
    poolGames: poolFloats(seats, (step) => step.career.games),
    poolWins: poolFloats(seats, (step) => step.career.wins),
  };
}
