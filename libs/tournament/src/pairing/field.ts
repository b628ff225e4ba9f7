import type { PlayerId } from '../division.js';
import { clubmatesIn, type Clubs } from './clubmates.js';
import { timesMet, type History, type Past } from './history.js';
import type { Field, Pair } from './matching.js';

export interface Candidate {
  readonly player: PlayerId;
  readonly wins: number;
}

// The largest total stays below 2^53, up to which the matching's arithmetic is exact.
const REMATCH = 2 ** 42;
const EXTRA_BYE = 2 ** 37;
const BYE_OUT_OF_TURN = 2 ** 33;
const CLUBMATES = 2 ** 30;
const WIN_GAP = 2 ** 16;
const UNEVEN_STARTS = 2 ** 8;
const FARTHEST = 32;

/** Prices each pair of these players, and the bye if they are odd. */
export function fieldOf(players: readonly Candidate[], history: History, clubs: Clubs = []): Field {
  const slots = players.map(({ player, wins }) => ({ player, wins, past: history(player) }));
  const fewestByes = Math.min(...slots.map(({ past }) => past.byes.length));
  const fewestWins = Math.min(...slots.map(({ wins }) => wins));
  const repeatCost = (a: number, b: number): number => {
    const [one, other] = [slots[a], slots[b]];
    if (!one) return 0;
    if (other) return REMATCH * squared(timesMet(one.past, other.player), 8);
    return EXTRA_BYE * Math.min(one.past.byes.length - fewestByes, 31);
  };
  const areClubmates = clubmatesIn(clubs);
  const winsDueBye = Math.min(
    ...slots.flatMap(({ wins, past }) => (past.byes.length === fewestByes ? wins : [])),
  );
  const clubCost = (one: Candidate, other: Candidate | undefined): number => {
    if (other) return CLUBMATES * Number(areClubmates(one.player, other.player));
    // Parting clubmates is no reason to give a free win to someone higher up.
    return clubs.length > 0 && one.wins > winsDueBye ? BYE_OUT_OF_TURN : 0;
  };
  return {
    size: slots.length + (slots.length % 2),
    endsInBye: slots.length % 2 === 1,
    isRepeat: (a, b) => repeatCost(a, b) > 0,
    areClubmates: (a, b) => areClubmates(slots[a]?.player, slots[b]?.player),
    areLevel: (a, b) => slots[a]?.wins === slots[b]?.wins,
    cost(a, b) {
      const [one, other] = [slots[a], slots[b]];
      if (!one) return 0;
      const halfWins = Math.ceil(2 * Math.abs(one.wins - (other?.wins ?? fewestWins)));
      // Of two pairings that are otherwise equal, the one that gives the bye lower down wins.
      const order = other ? Math.min(b - a, FARTHEST) : 4 * Math.min(b - a, FARTHEST);
      const starts = other ? squared(startsOwedToBoth(one.past, other.past), 4) : 0;
      const closeness = WIN_GAP * squared(halfWins, 32) + UNEVEN_STARTS * starts + order;
      return repeatCost(a, b) + clubCost(one, other) + closeness;
    },
  };
}

/** Squared, so that two small faults are preferred to one large one. */
function squared(value: number, limit: number): number {
  return Math.min(value, limit) ** 2;
}

/** When both are due the same seat, one of them must go without. */
export function startsOwedToBoth({ balance: a }: Past, { balance: b }: Past): number {
  return a * b > 0 ? Math.min(Math.abs(a), Math.abs(b)) : 0;
}

/** The players of each matched pair. The one who is matched with the bye is alone. */
export function playersOf(players: readonly Candidate[], pairs: readonly Pair[]): PlayerId[][] {
  return pairs.map((pair) => pair.flatMap((slot) => players[slot]?.player ?? []));
}
