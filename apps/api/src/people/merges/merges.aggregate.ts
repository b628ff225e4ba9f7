import { defineAggregate, type Stream, type Unit } from '@istaka/event-store';
import { loggedEvents } from '../../public-log/index.js';

/** All merges share one stream, so two at once can never form a circle. */
const MERGES_ID = '00000000-0000-4000-8000-00000000001d';

export type MergeEvent =
  /** `AccountLinked` is a merge into a player who has an account. */
  | {
      readonly type: 'PlayersMerged' | 'AccountLinked';
      readonly data: { playerId: string; into: string };
    }
  | { readonly type: 'MergeUndone'; readonly data: { playerId: string } };

/** The merges that were not undone, by the id of the player who was merged away. */
export type Merges = ReadonlyMap<
  string,
  { readonly into: string; readonly by: string | null; readonly time: string }
>;

export const MERGES = defineAggregate<Merges, MergeEvent>({
  kind: 'identities',
  evolve: (before, event) => {
    const merges = new Map(before);
    if (event.type === 'MergeUndone') merges.delete(event.data.playerId);
    else
      merges.set(event.data.playerId, { into: event.data.into, by: event.actor, time: event.time });
    return merges;
  },
  upcasters: {},
});

export const LOGGED_MERGES = loggedEvents('merge', MERGES);

export async function openMerges(
  unit: Unit,
): Promise<{ stream: Stream<Merges, MergeEvent>; merges: Merges }> {
  const open = await unit.open(MERGES, MERGES_ID);
  return { stream: open ?? unit.create(MERGES, MERGES_ID), merges: open?.state ?? new Map() };
}

/** Whether `id` is this player, or was merged into them, directly or not. */
export function leadsThrough(merges: Merges, id: string, player: string): boolean {
  const into = merges.get(id)?.into;
  return id === player || (into !== undefined && leadsThrough(merges, into, player));
}
