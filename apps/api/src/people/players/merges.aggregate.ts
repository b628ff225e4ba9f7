import { defineColumns, type Aggregate, type Stream, type Unit } from '@istaka/event-store';

/** All merges share one stream, so two at once can never form a circle. */
const IDENTITIES_ID = '00000000-0000-4000-8000-00000000001d';

export type IdentityEvent =
  /** `AccountLinked` is a merge into a player who has an account. */
  | {
      readonly type: 'PlayersMerged' | 'AccountLinked';
      readonly data: { playerId: string; into: string };
    }
  | { readonly type: 'MergeUndone'; readonly data: { playerId: string } };

export interface StandingMerge {
  readonly into: string;
  readonly by: string | null;
  readonly time: string;
}

/** The merges that stand, by the id of the player who was merged away. */
export type Identities = ReadonlyMap<string, StandingMerge>;

const MERGED_INTO = defineColumns<{ id: string; merged_into: string | null }>('players', [
  'merged_into',
]);

/** Follows merges to their end, since the player who remained may have been merged in turn. */
function remainingPlayer(identities: Identities, id: string): string {
  const merge = identities.get(id);
  return merge ? remainingPlayer(identities, merge.into) : id;
}

export const IDENTITIES: Aggregate<Identities, IdentityEvent> = {
  kind: 'identities',
  evolve: (before, event) => {
    const merges = new Map(before);
    if (event.type === 'MergeUndone') merges.delete(event.data.playerId);
    else
      merges.set(event.data.playerId, { into: event.data.into, by: event.actor, time: event.time });
    return merges;
  },
  upcasters: {},
  readModels: [],
  project: (_, identities, events) =>
    [...new Set([...identities.keys(), ...events.map(({ data }) => data.playerId)])].map((id) =>
      MERGED_INTO.row({
        id,
        merged_into: identities.has(id) ? remainingPlayer(identities, id) : null,
      }),
    ),
  followUps: () => [],
};

export async function openIdentities(
  unit: Unit,
): Promise<{ stream: Stream<Identities, IdentityEvent>; merges: Identities }> {
  const open = await unit.open(IDENTITIES, IDENTITIES_ID);
  return {
    stream: open ?? unit.create(IDENTITIES, IDENTITIES_ID),
    merges: open?.state ?? new Map(),
  };
}
