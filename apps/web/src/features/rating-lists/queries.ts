import type { ListedRatingList, ListEntry, RatingList, WholeList } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

export const listPath = (id: string): string => `/rating-lists/${encodeURIComponent(id)}`;

export const ratingLists: List<ListedRatingList> = resource('/rating-lists', {
  query: { limit: 200 },
});

export const listById = (id: string): Resource<RatingList> =>
  resource('/rating-lists/{id}', { path: { id } });

export const entriesOf = (id: string, search?: string): List<ListEntry> =>
  resource('/rating-lists/{id}/entries', { path: { id }, query: { limit: 100, search } });

export const printoutOf = (id: string): Resource<WholeList> =>
  resource('/rating-lists/{id}/printout', { path: { id } });
