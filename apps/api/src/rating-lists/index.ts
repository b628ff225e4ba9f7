// Official rating lists, each frozen and signed.
export { IMPORT_UNDER_WAY } from './list-drafts.js';
export { RATING_LIST } from './rating-list.aggregate.js';
export { RatingListsModule } from './rating-lists.module.js';
export { findListLabel, listEntriesOf } from './stored-lists.js';
