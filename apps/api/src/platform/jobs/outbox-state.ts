import type { SystemState } from '@istaka/contracts';
import type { EntityManager } from 'typeorm';
import { OutboxEntity } from '../events/event-store.entity.js';

export async function outboxState(manager: EntityManager): Promise<SystemState['outbox']> {
  const [[oldest], waiting] = await manager.findAndCount(OutboxEntity, {
    order: { createdAt: 'ASC' },
    take: 1,
  });
  return { waiting, oldest: oldest?.createdAt.toISOString() ?? null };
}
