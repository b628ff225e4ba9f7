import { Feature } from '../platform/index.js';
import { PublicLogModule } from '../public-log/index.js';
import { GetEntriesHandler } from './get-entries.js';
import { GetListHandler } from './get-list.js';
import { GetWholeListHandler } from './get-whole-list.js';
import { ListDrafts } from './list-drafts.js';
import { ListRatingListsHandler } from './list-rating-lists.js';
import { RatingLists } from './migrations/rating-lists.js';
import { PreviewListHandler } from './preview-list.js';
import { PublishListHandler } from './publish-list.js';
import { LOGGED_LISTS } from './rating-list.aggregate.js';
import { ListEntryEntity, ListNameEntity, RatingListEntity } from './rating-list.entity.js';
import { RatingListsController } from './rating-lists.controller.js';
import { RATING_LISTS_PROJECTION } from './rating-lists.projection.js';

@Feature({
  imports: [PublicLogModule],
  controllers: [RatingListsController],
  providers: [
    GetEntriesHandler,
    GetListHandler,
    GetWholeListHandler,
    ListDrafts,
    ListRatingListsHandler,
    PreviewListHandler,
    PublishListHandler,
  ],
  tables: [ListNameEntity, RatingListEntity, ListEntryEntity],
  migrations: [RatingLists],
  projections: [RATING_LISTS_PROJECTION],
  reactions: [LOGGED_LISTS],
  adapters: [LOGGED_LISTS.backFill],
  pathsWithPublicIds: ['rating-lists'],
})
export class RatingListsModule {}
