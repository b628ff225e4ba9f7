// The leaderboard, the records, and how a rating is shown.
export { Feats } from './feats.js';
export { filtersOf } from './filters.js';
export { LeaderboardBrowser } from './leaderboard-browser.js';
export { Leaderboard } from './leaderboard.js';
export { clubs, leaderboard, records } from './queries.js';
export { Change, Rating } from './rating.js';
