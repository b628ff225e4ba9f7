import { defineAggregate } from '@istaka/event-store';
import type { ListPublished } from '@istaka/rating';
import { loggedEvents } from '../public-log/index.js';

/** Its one event holds the whole list, so nothing is kept in memory as its state. */
export const RATING_LIST = defineAggregate<'published', ListPublished>({
  kind: 'rating-list',
  evolve: () => 'published',
  upcasters: {},
});

export const LOGGED_LISTS = loggedEvents('rating-list', RATING_LIST);
