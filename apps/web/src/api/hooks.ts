import type { Page } from '@istaka/contracts';
import {
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
  type InfiniteData,
  type Query,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { api } from './client.js';
import { noteAction } from './double-clicks.js';
import { keyOfSubtree, pagedQueryOf, queryOf, type Subtree } from './query-options.js';
import type { List, Resource } from './resource.js';
import { leavesDoubt, sentOnce, type ActionApi } from './sent-once.js';

export type { ActionApi };

interface ReadOptions<Interval = never> {
  readonly enabled?: boolean;
  readonly refetchInterval?: number | false | Interval;
  readonly staleTime?: number;
}

export function useResource<Value>(
  resource: Resource<Value>,
  options?: ReadOptions<(query: Query<Value>) => number | false>,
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

/**
 * The one way to change something. Whatever `send` asks of its `api` is done once, though the
 * answer is lost and the visitor tries again, or they click twice.
 */
export function useAction<Answer, Input = void>(
  send: (api: ActionApi, input: Input) => Promise<Answer>,
  { refreshes = [], onSuccess }: ActionOptions<Answer> = {},
): UseMutationResult<Answer, Error, Input> {
  const client = useQueryClient();
  const [owner] = useState({});
  return useMutation({
    onMutate: noteAction,
    // Until the page shows the change, a second press is still the same wish.
    mutationFn: (input) =>
      sentOnce(owner, async (api) => {
        const answer = await send(api, input);
        await Promise.all(
          refreshes.map((subtree) => client.invalidateQueries({ queryKey: keyOfSubtree(subtree) })),
        );
        return answer;
      }),
    onSuccess: (answer) => void onSuccess?.(answer),
  });
}

/** The input of an action that may or may not have been carried out. */
export function inputInDoubt<Input>({
  error,
  variables,
}: Pick<UseMutationResult<unknown, Error, Input>, 'error' | 'variables'>): Input | undefined {
  return leavesDoubt(error) ? variables : undefined;
}
