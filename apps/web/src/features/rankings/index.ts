// The leaderboard, the records, and how a rating is shown.
export { AddressField } from './address-field.js';
export { Feats } from './feats.js';
export { EARLIEST_DAY, filtersOf, MAX_TEXT } from './filters.js';
export { LeaderboardBrowser } from './leaderboard-browser.js';
export { POOLS, POOLS_AND_ALL } from './pools.js';
export { clubs, leaderboard, records } from './queries.js';
export { Change, ESTABLISHED, Rating } from './rating.js';
