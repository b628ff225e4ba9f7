export { bracketOf, type Bracket, type Match } from './bracket.js';
export type { MatchGame, MatchSide, Verdict } from './match.js';
export { nextPlayoffRound, type PlayoffRefusal } from './next-round.js';
export * from './playoff.js';
export { playoffSizeFor, qualifiersOf, type Qualifiers } from './qualifying.js';
export { playoffQuestions, type PlayoffQuestion } from './review.js';
