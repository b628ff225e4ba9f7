import {
  earlierRatings,
  listEntries,
  type ListPublished,
  type ListRules,
  type RankedRating,
  type RatingHistory,
} from '@istaka/rating';

export interface ListTask {
  readonly history: RatingHistory;
  readonly rules: ListRules;
  readonly earlier: {
    readonly id: string;
    readonly rules: ListRules;
    readonly entries: readonly RankedRating[];
  } | null;
}

export function workOutList(task: ListTask): Omit<ListPublished['data'], 'log'> {
  const { history, rules, earlier } = task;
  const entries = listEntries(history, rules);
  if (!earlier) return { rules, entries };
  const ratings = earlierRatings(history, entries, earlier);
  return { rules, entries, earlier: { id: earlier.id, ratings } };
}
