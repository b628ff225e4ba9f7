import type { Page } from '@istaka/contracts';
import type { QueryFunction, QueryKey } from '@tanstack/react-query';
import type { Api, Params } from './client.js';

/** A GET route and the type of its answer. The server and the browser read it under one key. */
export interface Resource<Value> {
  readonly path: string;
  readonly params?: Params;
  /** Never set: it only carries the type. */
  readonly answer?: Value;
}

export type List<Item> = Resource<Page<Item>>;

/** Keys start with the path's segments, so `/games` is a prefix of everything about games. */
export function keyOfPath(path: string): string[] {
  return path.split('/').filter(Boolean);
}

export function keyOf({ path, params = {} }: Resource<unknown>): QueryKey {
  return [...keyOfPath(path), params];
}

export function queryOf<Value>(
  resource: Resource<Value>,
  api: Api,
): { queryKey: QueryKey; queryFn: QueryFunction<Value> } {
  const { path, params } = resource;
  return { queryKey: keyOf(resource), queryFn: () => api.get<Value>(path, { params }) };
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
    queryFn: ({ pageParam }) =>
      api.get(list.path, { params: { ...list.params, cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: (last) => last.next,
  };
}
