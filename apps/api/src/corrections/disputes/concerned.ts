import type { EntityManager, ObjectLiteral } from 'typeorm';
import { idsOfPerson, type StaffLookup } from '../../people/index.js';
import type { Caller } from '../../platform/index.js';

/** Somebody whom disputes may concern. */
export interface Concerned {
  /** Every id by which a game may name them. */
  readonly ids: readonly string[];
  /** The tournaments at which they referee. */
  readonly refereesAt: 'all' | readonly string[];
}

export async function concernedOf(
  manager: EntityManager,
  staff: StaffLookup,
  caller: Caller | null,
): Promise<Concerned> {
  return {
    ids: caller ? await idsOfPerson(manager, caller.playerId) : [],
    refereesAt: await staff.tournamentsOf(caller, 'referee'),
  };
}

/** A condition on the dispute `stored`: they played in its game, opened it or may rule on it. */
export function concerns({ ids, refereesAt }: Concerned): [string, ObjectLiteral] {
  if (refereesAt === 'all') return ['TRUE', {}];
  return [
    `(stored.players && CAST(:concerned AS uuid[])
      OR CAST(stored.dispute ->> 'openedBy' AS uuid) = ANY(CAST(:concerned AS uuid[]))
      OR stored.origin ->> 'id' = ANY(:refereesAt))`,
    { concerned: ids, refereesAt },
  ];
}
