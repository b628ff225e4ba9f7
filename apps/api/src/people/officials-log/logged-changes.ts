import type { LoggedChange } from '@istaka/contracts';
import { isDeepStrictEqual } from 'node:util';
import { Any, type EntityManager } from 'typeorm';
import { OfficialsLogEntity } from './officials-log.entity.js';

type Field = LoggedChange['field'];
type Values = { readonly [Name in Field]?: LoggedChange['after'] | undefined };

/**
 * The fields of `after` that differ from `before`, for `officialsLogRows`. Text that says who a
 * person is belongs only in the entries that `eraseLoggedDetails` finds.
 */
export function changesOf(
  before: Values,
  after: Values,
  playerId: string | null = null,
): LoggedChange[] {
  return (Object.keys(after) as Field[]).flatMap((field) => {
    const [from = null, to] = [before[field], after[field]];
    if (to === undefined || isDeepStrictEqual(from, to)) return [];
    return [{ field, playerId, before: from, after: to }];
  });
}

/** The entries stay, without the names and details that they held. */
export async function eraseLoggedDetails(
  manager: EntityManager,
  playerIds: readonly string[],
): Promise<void> {
  await manager.update(
    OfficialsLogEntity,
    { subject: Any(playerIds), action: Any(['renamed-player', 'changed-player']) },
    { changes: null },
  );
}
