import type { Audit, Replay } from '@istaka/contracts';
import { nameOf } from '../players/index.js';

export function seatNames({ game, names }: Replay): string[] {
  return game.seats.map(({ playerId }) => nameOf(names, playerId));
}

/** Each seat's total as the sheet's own lines give it. */
export function writtenTotals({ game, sheet }: Audit): number[] {
  return game.seats.map(
    (_, seat) =>
      sheet.rows[sheet.entries.findLastIndex((entry) => entry.seat === seat)]?.declaredTotal ?? 0,
  );
}

export function nextSeat({ game, sheet }: Audit): number {
  const last = sheet.entries.findLast(({ kind }) => ['play', 'pass', 'exchange'].includes(kind));
  return last ? (last.seat + 1) % game.seats.length : 0;
}
