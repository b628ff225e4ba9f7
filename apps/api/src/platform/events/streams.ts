import type { EntityManager } from 'typeorm';
import { StreamEntity } from './event-store.entity.js';

export function hasStreams(manager: EntityManager): Promise<boolean> {
  return manager.exists(StreamEntity);
}
