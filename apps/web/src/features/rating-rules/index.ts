// What officials set about ratings: the policy, titles, initial ratings and pools.
export { EntryListRatings } from './entry-list-ratings.js';
export { InitialRatingButton } from './initial-rating-button.js';
export { Policies } from './policies.js';
export { PolicyForm } from './policy-form.js';
export { ImportPool, TournamentPool } from './pool-field.js';
export { policies, titles } from './queries.js';
export { TitleList } from './titles.js';
