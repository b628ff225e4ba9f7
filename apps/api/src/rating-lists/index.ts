// Official rating lists, each frozen and signed.
export { GetEntries } from './get-entries.js';
export { IMPORT_UNDER_WAY } from './list-drafts.js';
export { ListRatingLists } from './list-rating-lists.js';
export { PublishList } from './publish-list.js';
export { RatingListsModule } from './rating-lists.module.js';
export { findListLabel, listEntriesOf } from './stored-lists.js';
