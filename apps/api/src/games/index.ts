// A game's stream, its settlement and its result.
export { GamesModule } from './games.module.js';

// Setting up and changing a game
export { Heartbeat } from './clocks/heartbeat.js';
export { GAMES_QUEUE } from './game-jobs.js';
export { newGameId } from './game-randomness.js';
export { answerOf } from './game-answers.js';
export { GameWriter } from './game-writer.js';
export { GAME, type GameStream } from './game.aggregate.js';
export { NewGames } from './new-games.js';
export { eraseNotes, readNotePhoto, readNoteTexts, storeNote, type Photo } from './notes/notes.js';
export { Officials, playsIn } from './officials.js';
export { CreateOnlineGame } from './play/create-online-game.js';
export { refusalOfGuestGame } from './play/guest-limits.js';
export { MakeMove } from './play/make-move.js';
export { SettleGame } from './play/settle-game.js';
export { TakeSeat } from './play/take-seat.js';
export { Reassigner } from './results/reassigner.js';

// Reading games and results
export {
  countGames,
  countUnsettledGames,
  gamesToComeTo,
  isInWaitingGame,
  liveOnlineGameIds,
  playsWithHiddenTiles,
} from './game-lookups.js';
export { delayedSteps, type StoredGame } from './event-view.js';
export { projectGame } from './game-view.js';
export { finishedGamesWithMoves, isAnyBoardInPlay, type PlayedGame } from './games-with-moves.js';
export { seatChanges } from './games.projection.js';
export { GetGame } from './get-game.js';
export { ListGames } from './list-games.js';
export { marksByGame, outcomeMarks, outcomesOf, type GameOutcome } from './results/outcomes.js';
export type { Result, ResultOrder } from './results/result.js';
export {
  RESULTS_PROJECTION,
  changesResult,
  isBulkChange,
  resultOf,
} from './results/results.projection.js';
export { SharedGame, SharedResult, SharedSeat } from './shared.view.js';

// Whether a game is stored already
export { Copies } from './identity/copies.js';
export { idsOfImportedGames } from './identity/game-ids.js';
export { gameKey, type DatedGame } from './identity/game-key.js';
export { heldBy, holdingRow, originalsAmong, resultsFoundBy } from './identity/holdings.js';
export {
  nextImportStep,
  oneImportAtATime,
  oneLongComparisonAtATime,
} from './identity/import-lock.js';
export type { KnownGame } from './identity/known-game.js';
export type { RowMatcher } from './identity/row-matching.js';
export type { Report } from './identity/same-game.js';
export { isSameTournament } from './identity/same-tournament.js';
export { TOURNAMENT_DAYS } from './identity/tournament-days.js';
export { areGamesUnchecked, uncheckedGameRow } from './identity/unchecked-games.js';
