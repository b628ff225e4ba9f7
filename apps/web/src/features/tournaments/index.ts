// What can be read about a tournament.
export {
  broadcastOf,
  broadcastPath,
  hall,
  historyOf,
  lookUpsOf,
  phoneSlipOf,
  roundOf,
  sanctionsOf,
  slipCodesOf,
  standingsOf,
  tournamentById,
  tournamentPath,
  tournaments,
  type TableAddress,
  type TableParams,
} from './queries.js';
export { divisionTitle, useDivisionTitle } from './division-title.js';
export { EntrantBadge } from './entrant-badge.js';
export { StatusBadge } from './status-badge.js';
export { TableGameLink } from './table-game-link.js';
export { hallTable, hallTables } from './table-numbers.js';
export { TournamentRows } from './tournament-rows.js';
export { Bracket } from './bracket.js';
export { usePlayoffWords } from './use-playoff-words.js';
export { UnlistedBadge } from './unlisted-badge.js';
export { useTableTitle } from './use-table-title.js';
