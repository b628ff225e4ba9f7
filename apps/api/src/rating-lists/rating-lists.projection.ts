import type { Projection } from '@istaka/event-store';
import type { ListPublished } from '@istaka/rating';
import { upsertsInto } from '../platform/index.js';
import { figuresOf } from './entry-views.js';
import { RATING_LIST } from './rating-list.aggregate.js';
import { ListEntryEntity, RatingListEntity } from './rating-list.entity.js';

const LISTS = upsertsInto(RatingListEntity, [
  'id',
  'asOf',
  'pool',
  'minimumGames',
  'activeMonths',
  'players',
  'earlierId',
  'log',
  'publishedAt',
]);
const ENTRIES = upsertsInto(ListEntryEntity);

export const RATING_LISTS_PROJECTION: Projection<'published', ListPublished> = {
  name: 'rating-lists',
  version: 1,
  aggregate: RATING_LIST,
  readModels: [
    { table: LISTS, streamColumn: 'id' },
    { table: ENTRIES, streamColumn: 'list_id' },
  ],
  project: (id, _, events) =>
    events.flatMap(({ data, time }) => [
      LISTS.row({
        id,
        ...data.rules,
        players: data.entries.length,
        earlierId: data.earlier?.id ?? null,
        log: data.log,
        publishedAt: time,
      }),
      ...figuresOf(data).map((entry, at) => ENTRIES.row({ listId: id, line: at + 1, ...entry })),
    ]),
};
