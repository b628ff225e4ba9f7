import type { PlayerId, TableSize } from '../division.js';
import type { ScoringRules } from '../standings/scoring-rules.js';
import type { Clubs } from './clubmates.js';
import type { PrizeRace } from './prize-race/race.js';

export const PAIRING_SYSTEMS = [
  'swiss',
  'king-of-the-hill',
  'round-robin',
  'double-round-robin',
  'prize-race',
] as const;
export type PairingSystem = (typeof PAIRING_SYSTEMS)[number];

export interface GibsonRule {
  /** The most spread that one player is thought able to gain on another in a round. */
  readonly threshold: number;
  /** How many places win a prize. */
  readonly prizes: number;
}

export interface PairingRequest {
  readonly system: PairingSystem;
  readonly rules?: ScoringRules;
  readonly tableSize?: TableSize;
  /**
   * Whose standings to pair from: a finished round, or `latest` for every result that is in.
   * By default the last round, which must be finished. Rematches and byes count in every round.
   */
  readonly standingsAfter?: number | 'latest';
  /**
   * Rounds still to pair, this one included. It sets the look-ahead, the Gibson margin and
   * the length of a prize race, which takes this round for the last without it.
   */
  readonly roundsLeft?: number;
  /** What the director settled by hand. Everyone else is paired around it. */
  readonly pinned?: Partial<Seating>;
  /** King of the hill, at tables of two. A prize race always has one, by default 500 and 3. */
  readonly gibson?: GibsonRule;
  /** King of the hill allows rematches unless this is set. */
  readonly avoidRematches?: boolean;
  /** Clubmates are kept apart where that takes no rematch. A round robin ignores this. */
  readonly clubs?: Clubs;
  /** A round robin ignores the rounds before this one. */
  readonly firstRound?: number;
  /** How many ranks down Swiss first looks for an opponent. `Infinity` is all pairs. */
  readonly window?: number;
}

/** Who sits where in a round. */
export interface Seating {
  /** Each in order of play, so the starter is first. */
  readonly tables: readonly (readonly PlayerId[])[];
  readonly byes: readonly PlayerId[];
  /** They sit the round out and earn nothing. */
  readonly resting?: readonly PlayerId[];
}

export type ByeReason =
  /** The lowest in the standings. */
  | 'lowest-ranked'
  /** Everyone lower has had more byes. */
  | 'lowest-with-fewest-byes'
  /** Giving it to someone lower would cost a rematch, now or later, or a worse round. */
  | 'better-pairing'
  | 'gibson'
  | 'round-robin-turn'
  | 'opponent-withdrawn'
  | 'chosen-by-director';

export interface Bye {
  readonly player: PlayerId;
  readonly reason: ByeReason;
}

export type PairingWarning =
  | { readonly code: 'rematch'; readonly players: [PlayerId, PlayerId]; readonly rounds: number[] }
  | { readonly code: 'repeated-bye'; readonly player: PlayerId; readonly rounds: number[] };

export interface Pairing extends Seating {
  readonly resting: readonly PlayerId[];
  readonly byeReasons: readonly Bye[];
  /** Those who cannot be caught, and were paired out of the race. */
  readonly gibsonized: readonly PlayerId[];
  readonly warnings: readonly PairingWarning[];
  /** Of a prize race. */
  readonly race?: PrizeRace;
}

export type SeatingFault =
  | {
      readonly code: 'unknown-player' | 'withdrawn-player' | 'seated-twice' | 'not-seated';
      readonly player: PlayerId;
    }
  | { readonly code: 'wrong-table-size'; readonly table: number };

export type PairingRefusal =
  | { readonly code: 'too-few-players' | 'round-robin-complete' | 'round-robin-needs-pairs' }
  | { readonly code: 'prize-race-needs-pairs' }
  | { readonly code: 'unknown-round'; readonly round: number }
  | { readonly code: 'results-missing'; readonly round: number; readonly tables: number[] }
  | { readonly code: 'wrong-pinning'; readonly faults: SeatingFault[] };

export type PairingOutcome =
  { readonly ok: true; readonly pairing: Pairing } | ({ readonly ok: false } & PairingRefusal);

/** What one system decides. */
export interface Draw {
  readonly tables: PlayerId[][];
  readonly byes: Bye[];
  readonly resting?: PlayerId[];
  readonly gibsonized?: PlayerId[];
  readonly race?: PrizeRace;
}
