import type { PlayerId } from '../division.js';
import { pairwiseWin, sumOf, type CardEntry, type Tally } from './cards.js';
import type { TieBreak } from './scoring-rules.js';

export type Criterion = 'wins' | 'losses' | TieBreak;

export interface Contender extends Tally {
  readonly player: PlayerId;
  readonly opponentsWins: number;
  readonly card: readonly CardEntry[];
}

export interface Place<T> {
  /** More than one when nothing separates them. */
  readonly players: readonly T[];
  /** The last criterion that was needed to tell them from a neighbour above or below. */
  readonly decidedBy: Criterion;
}

/** Splits the players by each criterion in turn, best first. The given order survives in a tie. */
export function placesOf<T extends Contender>(
  players: readonly T[],
  [criterion, ...further]: readonly Criterion[],
  decidedBy: Criterion = 'wins',
): Place<T>[] {
  if (criterion === undefined || players.length < 2) return [{ players, decidedBy }];
  const valueOf = measure(criterion, players);
  const levels = new Map<number, T[]>();
  for (const player of players) {
    const value = valueOf(player);
    const level = levels.get(value);
    if (level) level.push(player);
    else levels.set(value, [player]);
  }
  return [...levels]
    .sort(([a], [b]) => b - a)
    .flatMap(([, level]) => placesOf(level, further, levels.size > 1 ? criterion : decidedBy));
}

function measure(criterion: Criterion, tied: readonly Contender[]): (one: Contender) => number {
  switch (criterion) {
    case 'wins':
      return ({ wins }) => wins;
    case 'losses':
      return ({ losses }) => -losses;
    case 'spread':
      return ({ spread }) => spread;
    case 'opponents-wins':
      return ({ opponentsWins }) => opponentsWins;
    case 'head-to-head':
      return headToHead(tied);
  }
}

/** Wins less losses among the tied players. It decides nothing unless they have all met. */
function headToHead(tied: readonly Contender[]): (one: Contender) => number {
  const rivals = new Set(tied.map(({ player }) => player));
  const meetingsOf = ({ card }: Contender): { rival: PlayerId; won: number }[] =>
    card.flatMap((entry) =>
      entry.kind === 'game'
        ? entry.opponents
            .filter(({ player }) => rivals.has(player))
            .map(({ player, place }) => ({ rival: player, won: pairwiseWin(entry.place, place) }))
        : [],
    );
  const allMet = tied.every(
    (one) => new Set(meetingsOf(one).map(({ rival }) => rival)).size === tied.length - 1,
  );
  return (one) => (allMet ? sumOf(meetingsOf(one), ({ won }) => 2 * won - 1) : 0);
}
