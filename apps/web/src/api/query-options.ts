import type { Page } from '@istaka/contracts';
import type { QueryFunction, QueryKey } from '@tanstack/react-query';
import type { Api } from './client.js';
import type { List, Resource } from './resource.js';
import type { Route } from './routes.js';

/** A resource, a route without parameters, or `/`: each stands for everything below it too. */
export type Subtree = Resource<unknown> | Exclude<Route<'get'>, `${string}{${string}`> | '/';

/** Keys start with the path's segments, so `/games` is a prefix of everything about games. */
export function keyOfSubtree(subtree: Subtree): string[] {
  return (typeof subtree === 'string' ? subtree : subtree.path).split('/').filter(Boolean);
}

export function keyOf(resource: Resource<unknown>): QueryKey {
  return [...keyOfSubtree(resource), resource.query ?? {}];
}

export function queryOf<Value>(
  resource: Resource<Value>,
  api: Api,
): { queryKey: QueryKey; queryFn: QueryFunction<Value> } {
  return { queryKey: keyOf(resource), queryFn: () => api.read(resource) };
}

interface PagedQuery<Item> {
  queryKey: QueryKey;
  queryFn: QueryFunction<Page<Item>, QueryKey, string>;
  initialPageParam: string;
  getNextPageParam: (last: Page<Item>) => string | null;
}

export function pagedQueryOf<Item>(list: List<Item>, api: Api): PagedQuery<Item> {
  return {
    queryKey: [...keyOf(list), 'pages'],
    queryFn: ({ pageParam }) => api.read({ ...list, query: { ...list.query, cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: (last) => last.next,
  };
}
