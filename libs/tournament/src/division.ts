import type { PlayoffRound } from './playoff/playoff.js';

export type PlayerId = string;

/** Everything that standings and pairing know about a division. Round n is `rounds[n - 1]`. */
export interface Division {
  readonly name: string;
  /** In order of entry, which decides between equal seeding ratings. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
}

export interface Entrant {
  readonly id: PlayerId;
  readonly name: string;
  readonly club?: string;
  /** The seeding rating. */
  readonly rating?: number;
  /** Neither paired nor ranked while it is set. Their games still count for their opponents. */
  readonly withdrawn?: boolean;
  /** Withdrawn too. They stand below everyone, and concede every match of a playoff. */
  readonly disqualified?: boolean;
}

/** An entrant who is at no table and in no unplayed entry missed the round, and earns nothing. */
export interface Round {
  /** Table n is `tables[n - 1]`. */
  readonly tables: readonly Table[];
  readonly unplayed: readonly Unplayed[];
  readonly penalties?: readonly SpreadPenalty[];
  /** Set in every round from the playoff's first. */
  readonly playoff?: PlayoffRound;
}

export interface Table {
  /** Two to four, in order of play. */
  readonly seats: readonly Seat[];
  /** The record does not say who started, so the order of the seats means nothing. */
  readonly starterUnknown?: boolean;
}

export interface Seat {
  readonly player: PlayerId;
  /** Left out until the result is in. */
  readonly score?: number;
  /** Set on every seat when a ruling or a resignation, not the scores, decides. 1 is the winner. */
  readonly place?: number;
  /** Never came. The others play on; one who is left alone wins by forfeit. */
  readonly forfeited?: boolean;
}

export type UnplayedKind = 'bye' | 'forfeit-win' | 'forfeit-loss';

/** What a round without a game is worth. The loss is what `wins` lacks of 1. */
export interface Award {
  readonly wins: number;
  readonly spread: number;
}

/** A round spent at no table. A figure that is left out comes from the scoring rules. */
export interface Unplayed extends Partial<Award> {
  readonly player: PlayerId;
  readonly kind: UnplayedKind;
}

export interface SpreadPenalty {
  readonly player: PlayerId;
  /** Added to the spread, so a penalty is negative. */
  readonly spread: number;
}

export const TABLE_SIZES = [2, 3, 4] as const;
export type TableSize = (typeof TABLE_SIZES)[number];

export function disqualifiedIn({ entrants }: Division): Set<PlayerId> {
  return new Set(entrants.flatMap(({ id, disqualified }) => (disqualified ? id : [])));
}
