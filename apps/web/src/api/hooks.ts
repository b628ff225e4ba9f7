import type { Page } from '@istaka/contracts';
import {
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
  type InfiniteData,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { api } from './client.js';
import { keyOfSubtree, pagedQueryOf, queryOf, type Subtree } from './query-options.js';
import type { List, Resource } from './resource.js';

interface ReadOptions {
  readonly enabled?: boolean;
  readonly refetchInterval?: number | false;
  readonly staleTime?: number;
}

export function useResource<Value>(
  resource: Resource<Value>,
  options?: ReadOptions,
): UseQueryResult<Value> {
  return useQuery({ ...queryOf(resource, api), ...options });
}

export type ListResult<Item> = UseInfiniteQueryResult<readonly Item[]>;

const itemsOf = <Item>({ pages }: InfiniteData<Page<Item>>): readonly Item[] =>
  pages.flatMap((page) => page.items);

/** `data` holds the items of every page so far. It stays on show while a new filter loads. */
export function useList<Item>(list: List<Item>, options?: ReadOptions): ListResult<Item> {
  return useInfiniteQuery({
    ...pagedQueryOf(list, api),
    select: itemsOf<Item>,
    placeholderData: keepPreviousData,
    ...options,
  });
}

interface ActionOptions<Answer> {
  /** What to read again afterwards. */
  readonly refreshes?: readonly Subtree[];
  readonly onSuccess?: (answer: Answer) => void;
}

export function useAction<Answer, Input = void>(
  send: (input: Input) => Promise<Answer>,
  { refreshes = [], onSuccess }: ActionOptions<Answer> = {},
): UseMutationResult<Answer, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: send,
    onSuccess: async (answer) => {
      await Promise.all(
        refreshes.map((subtree) => client.invalidateQueries({ queryKey: keyOfSubtree(subtree) })),
      );
      onSuccess?.(answer);
    },
  });
}
