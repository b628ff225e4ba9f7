import type { EntityManager } from 'typeorm';
import { Port } from '../../platform/index.js';

/** The day on which each tournament started. Its files date all its games by that day. */
export const TOURNAMENT_DAYS = new Port<
  (manager: EntityManager) => Promise<ReadonlyMap<string, string>>
>("tournaments' first days");
