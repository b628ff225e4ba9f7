// The parts of a player's page.
export { gridOf } from './chart-scale.js';
export { ClaimButton } from './claim-button.js';
export { Coverage } from './coverage.js';
export { Figures } from './figures.js';
export { HeadToHeadTable } from './head-to-head.js';
export { PlayedTournaments } from './played-tournaments.js';
export { Pools } from './pools.js';
export { openClaims, ratingChangesOf, ratingsOf, statisticsOf } from './queries.js';
export { RatingChanges } from './rating-changes.js';
export { RatingChart } from './rating-chart.js';
