import type { EntityManager } from 'typeorm';
import { LogHeadEntity } from './log.entity.js';

/** Null while no log is open: before the first start, and for a moment after a restore. */
export function openHead(manager: EntityManager): Promise<LogHeadEntity | null> {
  return manager.findOneBy(LogHeadEntity, { closed: false });
}

/**
 * A restored database cannot know what was signed after its backup. So its log is never extended:
 * a new one takes over, which names it and carries its entries.
 */
export async function closeRestoredLog(manager: EntityManager): Promise<void> {
  await manager.update(LogHeadEntity, { closed: false }, { closed: true });
}
