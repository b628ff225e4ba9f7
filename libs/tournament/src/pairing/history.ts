import type { PlayerId, Round } from '../division.js';
import { playingSeats, unplayedOf } from '../table.js';

/** What the paired rounds, finished or not, hold about one player. */
export interface Past {
  /** The rounds in which they met each opponent. A forfeited game is no meeting. */
  readonly met: Map<PlayerId, number[]>;
  /** The rounds of their byes and wins by forfeit. */
  readonly byes: number[];
  /** Their seat in each game, from 0. */
  readonly seats: number[];
  /** Firsts less seconds. */
  balance: number;
}

export type History = (player: PlayerId) => Past;

export function historyOf(rounds: readonly Round[]): History {
  const pasts = new Map<PlayerId, Past>();
  const history: History = (player) => {
    const past = pasts.get(player) ?? { met: new Map(), byes: [], seats: [], balance: 0 };
    pasts.set(player, past);
    return past;
  };
  rounds.forEach((round, at) => {
    for (const { player, kind } of unplayedOf(round)) {
      if (kind !== 'forfeit-loss') history(player).byes.push(at + 1);
    }
    for (const table of round.tables) {
      const players = playingSeats(table).map(({ player }) => player);
      players.forEach((player, seat) => {
        const past = history(player);
        for (const other of players.toSpliced(seat, 1)) {
          past.met.set(other, [...(past.met.get(other) ?? []), at + 1]);
        }
        if (table.starterUnknown) return;
        past.seats.push(seat);
        if (players.length === 2) past.balance += seat === 0 ? 1 : -1;
      });
    }
  });
  return history;
}

export function timesMet(past: Past, opponent: PlayerId): number {
  return past.met.get(opponent)?.length ?? 0;
}

export function pairsAmong<T>(players: readonly T[]): [T, T][] {
  return players.flatMap((one, at) => players.slice(at + 1).map((other): [T, T] => [one, other]));
}
