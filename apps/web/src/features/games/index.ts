// Lists of games, and what can be read about one.
export { ChosenPlayer } from './chosen-player.js';
export { filtersOf } from './filters.js';
export { GameBrowser } from './game-browser.js';
export { GameCards, GameList } from './game-list.js';
export {
  auditOfGame,
  authorityIn,
  gameById,
  gamePath,
  games,
  ratingsOfGame,
  replayOf,
} from './queries.js';
