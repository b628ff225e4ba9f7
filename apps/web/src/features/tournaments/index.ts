// What can be read about a tournament.
export {
  hall,
  historyOf,
  lookUpsOf,
  roundOf,
  standingsOf,
  tournamentById,
  tournamentPath,
  tournaments,
} from './queries.js';
export { StatusBadge } from './status-badge.js';
export { UnlistedBadge } from './unlisted-badge.js';
export { Bracket } from './bracket.js';
export { usePlayoffWords } from './use-playoff-words.js';
