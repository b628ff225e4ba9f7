// Official rating lists, each frozen and signed.
export { IMPORT_UNDER_WAY } from './list-drafts.js';
export { RatingListsModule } from './rating-lists.module.js';
export { findListLabel, listEntriesOf } from './stored-lists.js';
