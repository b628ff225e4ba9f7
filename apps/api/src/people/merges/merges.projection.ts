import type { Projection } from '@istaka/event-store';
import { updatesOf } from '../../platform/index.js';
import { MERGES, type MergeEvent, type Merges } from './merges.aggregate.js';
import { PlayerEntity } from '../players/player.entity.js';

const MERGED_INTO = updatesOf(PlayerEntity, ['mergedInto']);

/** Follows merges to their end, since the player who remained may have been merged in turn. */
function remainingPlayer(merges: Merges, id: string): string {
  const merge = merges.get(id);
  return merge ? remainingPlayer(merges, merge.into) : id;
}

export const MERGES_PROJECTION: Projection<Merges, MergeEvent> = {
  name: 'merges',
  version: 1,
  aggregate: MERGES,
  // It fills one column of `players`, whose rows a rebuild must not delete.
  readModels: [],
  project: (_, merges, events) =>
    [...new Set([...merges.keys(), ...events.map(({ data }) => data.playerId)])].map((id) =>
      MERGED_INTO.row({ id, mergedInto: merges.has(id) ? remainingPlayer(merges, id) : null }),
    ),
};
