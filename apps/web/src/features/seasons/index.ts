// Points over several tournaments.
export { seasonById, seasons } from './queries.js';
export { SeasonList } from './season-list.js';
export { SeasonView } from './season-view.js';
