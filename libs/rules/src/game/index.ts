export * from './best-plays.js';
export * from './bot.js';
export { deadlineOf, elapsedAt, minutesToMs, openMinutesFor } from './clock.js';
export type * from './commands.js';
export * from './decide.js';
export {
  awaitsRuling,
  disputeDeadlineOf,
  isConfidential,
  refusalOfFiling,
  refusalOfNote,
} from './disputes.js';
export * from './ending-moves.js';
export * from './events.js';
export * from './evolve.js';
export { isUnchangedSince } from './joining.js';
export * from './limits.js';
export { allowedWords } from './moves.js';
export { auditOf, officialSheet } from './official-sheet.js';
export { isSheetOpen } from './recording.js';
export { RULES_VERSION, rulesVersionOf } from './rules-version.js';
export * from './ruling-effects.js';
export * from './settings.js';
export { adjustmentOf, awardedSeat, currentScores, settledSeats } from './settlement.js';
export * from './sheet-of-game.js';
export * from './state.js';
export type { Step, StepAction } from './timeline.js';
export { timelineOf } from './timeline.js';
export { awaitsAcceptance } from './turn-order.js';
