import type { EntityManager } from 'typeorm';
import type { Features } from '../../platform/index.js';
import { FormerNameEntity } from '../names/former-name.entity.js';
import { nameColumns } from '../players/player-rows.js';
import { PlayerEntity } from '../players/player.entity.js';
import { ON_RENAME } from '../ports.js';

/** Newest first. */
export async function formerNamesOf(manager: EntityManager, playerId: string): Promise<string[]> {
  const rows = await manager.find(FormerNameEntity, {
    where: { playerId },
    order: { until: 'DESC' },
  });
  return rows.map(({ name }) => name);
}

/** To be called once the former names are stored, since a search must find those too. */
export async function storeName(
  manager: EntityManager,
  features: Features,
  id: string,
  name: string,
): Promise<void> {
  await manager.update(PlayerEntity, { id }, nameColumns(name, await formerNamesOf(manager, id)));
  for (const follow of features.adaptersOf(ON_RENAME)) await follow(manager, [id]);
}
