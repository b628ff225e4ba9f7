export { adoptRound } from './adopting.js';
export { avoidsClubmatesNext, clubsToPart } from './clubs.js';
export * from './decide.js';
export type { TournamentContext, TournamentRefusal } from './decision.js';
export { gamesOfEntrant, isRatingAnnulled } from './disqualifying.js';
export { reasonsAt } from './drafted-race.js';
export { draftFrom, pairingTask, type PairingTask, type PairingWish } from './drafting.js';
export type { Newcomer } from './entering.js';
export * from './earlier-rounds.js';
export type * from './events.js';
export { evolveTournament } from './evolve.js';
export { broadcastTables } from './live-tables.js';
export { bracketIn, numberedQuestions, tiedAtCut, undecidedPlayoffs } from './playoff-review.js';
export { isDraftStale } from './publishing.js';
export * from './results.js';
export { seatingOfDraft } from './seating.js';
export { disagree, disagreements, sentFor } from './sent-results.js';
export {
  clearRivalSlips,
  gamesBearingOn,
  isUnlikelyScore,
  matchSlip,
  type MatchedSlip,
} from './slips.js';
export * from './state.js';
export { ranksIn } from './finishing.js';
