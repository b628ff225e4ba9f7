import type { GameCell, PlayerRow } from '../tournament-file/player-rows.js';
import { isByeName } from '../tournament-file/text.js';

/** One record of a game. The row and the position in it count from 0. */
export interface GameRecord {
  readonly row: number;
  readonly position: number;
  readonly cell: GameCell;
}

/** For each game that both players record, the other's record: the k-th meeting with the k-th. */
export function repliesIn(rows: readonly PlayerRow[]): Map<GameCell, GameRecord> {
  const byOpponent = rows.map(({ name, rounds }, row) => {
    const meetings = new Map<number, GameRecord[]>();
    for (const [position, cell] of isByeName(name) ? [] : rounds.entries()) {
      if (cell?.kind !== 'game') continue;
      const records = meetings.get(cell.opponent - 1) ?? [];
      records.push({ row, position, cell });
      meetings.set(cell.opponent - 1, records);
    }
    return meetings;
  });
  const replies = new Map<GameCell, GameRecord>();
  byOpponent.forEach((meetings, row) => {
    for (const [opponent, own] of meetings) {
      const theirs = (opponent > row && byOpponent[opponent]?.get(row)) || [];
      const [fewer, more] = own.length < theirs.length ? [own, theirs] : [theirs, own];
      for (const [a, b] of inOrder(fewer, more)) replies.set(a.cell, b).set(b.cell, a);
    }
  });
  return replies;
}

/** Where one row names the other more often, the records that fit worst are passed over. */
function inOrder(fewer: GameRecord[], more: GameRecord[]): [GameRecord, GameRecord][] {
  let from = 0;
  return fewer.map((record, at) => {
    const possible = more.slice(from, more.length - fewer.length + at + 1);
    const reply = possible.reduce((a, b) => (misfit(record, b) < misfit(record, a) ? b : a));
    from += possible.indexOf(reply) + 1;
    return [record, reply];
  });
}

/** Flags that cannot be of one game weigh more than any distance between the positions. */
function misfit(a: GameRecord, b: GameRecord): number {
  const clash = (a.cell.won ?? 0) + (b.cell.won ?? 0) === 1 ? 0 : 1000;
  return clash + Math.abs(a.position - b.position);
}
