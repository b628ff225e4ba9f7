import type { SearchResults } from '@istaka/contracts';
import { resource, type Resource } from '../../api/resource.js';

export const resultsFor = (q: string): Resource<SearchResults> =>
  resource('/search', { query: { q } });
