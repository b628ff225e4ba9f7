import type { PlayerId } from '../../division.js';

export const RACE_STATUSES = [
  /** Their prize place can no longer change. */
  'gibsonized',
  'contender',
  /** A prize is possible, but the simulation all but never gave them one. */
  'long-shot',
  /** No results can bring them a prize. */
  'out',
] as const;
export type RaceStatus = (typeof RACE_STATUSES)[number];

/** Why two players meet. "The higher" and "the lower" are in the standings. */
export const TABLE_REASONS = [
  /** The lower can still take the higher's place, which is `place`. */
  'can-catch',
  /** Both are below the prizes, and both can reach `place`. */
  'both-chasing',
  /** Neighbours among the contenders, in the last round. */
  'last-round',
  /** Both contend, but whoever can take the higher's `place` is needed elsewhere. */
  'nearest-contender',
  /** The higher contends, and no contender is left for them. */
  'odd-contender',
  /** The first is Gibsonized in `place`, and the other has no prize at stake. */
  'gibson',
  /** The same, but everyone who was left has a prize at stake. */
  'gibson-in-race',
] as const;
export type TableReasonCode = (typeof TABLE_REASONS)[number];

export interface Prospect {
  readonly status: RaceStatus;
  /** The best prize place within their reach. */
  readonly bestPlace: number | null;
  /** The shares of the simulated endings in which they came first, and took any prize. */
  readonly first: number;
  readonly prize: number;
}

export interface TableReason {
  readonly code: TableReasonCode;
  readonly place: number | null;
}

export interface RaceTerms {
  readonly prizes: number;
  /** This round included. */
  readonly roundsLeft: number;
  /** How many endings were simulated. */
  readonly runs: number;
}

/** How the race stood before the round, and what that made of the top tables. */
export interface PrizeRace extends RaceTerms {
  /** In the order of the standings. */
  readonly chances: readonly (Prospect & { readonly player: PlayerId })[];
  readonly reasons: readonly (TableReason & { readonly players: readonly PlayerId[] })[];
}

/** A player in the race. `place` is today's, from 1, and is never shared. */
export interface Runner extends Prospect {
  readonly player: PlayerId;
  readonly wins: number;
  readonly place: number;
}
