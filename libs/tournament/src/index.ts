export * from './division.js';
export * from './seeded-random.js';
export * from './table.js';
export { sumOf, type CardEntry, type Tally } from './standings/cards.js';
export * from './standings/high-game.js';
export type { Criterion } from './standings/ranking.js';
export * from './standings/scoring-rules.js';
export * from './standings/standings.js';
export { clubmatesAt, type Clubs } from './pairing/clubmates.js';
export { DEFAULT_GIBSON_RULE } from './pairing/gibson.js';
export { pairRound } from './pairing/pair-round.js';
export { PAIRING_SYSTEMS } from './pairing/pairing.js';
export type {
  Bye,
  ByeReason,
  GibsonRule,
  Pairing,
  PairingOutcome,
  PairingRefusal,
  PairingRequest,
  PairingSystem,
  PairingWarning,
  Seating,
  SeatingFault,
} from './pairing/pairing.js';
export { RACE_STATUSES, TABLE_REASONS } from './pairing/prize-race/race.js';
export type { PrizeRace, RaceStatus, TableReasonCode } from './pairing/prize-race/race.js';
export { checkSeating, roundOf, type SeatingCheck } from './pairing/seating.js';
export * from './playoff/index.js';
export * from './prizes/index.js';
export * from './running/index.js';
