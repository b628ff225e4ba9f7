import type { EntityManager } from 'typeorm';
import { FormerNameEntity } from '../names/former-name.entity.js';
import { nameColumns } from '../players/player-rows.js';
import { PlayerEntity } from '../players/player.entity.js';

/** Newest first. */
export async function formerNamesOf(manager: EntityManager, playerId: string): Promise<string[]> {
  const rows = await manager.find(FormerNameEntity, {
    where: { playerId },
    order: { until: 'DESC' },
  });
  return rows.map(({ name }) => name);
}

/** To be called once the former names are stored, since a search must find those too. */
export async function storeName(manager: EntityManager, id: string, name: string): Promise<void> {
  await manager.update(PlayerEntity, { id }, nameColumns(name, await formerNamesOf(manager, id)));
}
