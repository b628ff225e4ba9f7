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
