import type { EntityManager } from 'typeorm';
import { refuse, type Refusable } from '../../platform/index.js';
import { idsOfPerson } from '../players/aliases.js';
import { PlayerEntity } from '../players/player.entity.js';
import { findPlayer } from '../players/profiles.js';

export interface PersonToChange {
  readonly person: PlayerEntity;
  /** With those of the players who were merged into them. */
  readonly ids: readonly string[];
}

/** Locks the person's row, so that no change brings back what an erasure is deleting. */
export async function personToChange(
  manager: EntityManager,
  playerId: string,
): Promise<Refusable<PersonToChange>> {
  if (!(await findPlayer(manager, playerId))) return refuse('not-found');
  const ids = await idsOfPerson(manager, playerId);
  const person = await manager.findOneOrFail(PlayerEntity, {
    where: { id: ids[0] },
    lock: { mode: 'for_no_key_update' },
  });
  return person.erased ? refuse('player-erased') : { person, ids };
}
