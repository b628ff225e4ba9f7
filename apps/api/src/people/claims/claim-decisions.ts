import type { EntityManager } from 'typeorm';
import { ClaimDecisionEntity } from './claim.entity.js';

/** Newest first. */
export function claimDecisionsOf(
  manager: EntityManager,
  accountId: string,
  take: number,
): Promise<{ playerId: string; approved: boolean; time: Date }[]> {
  return manager.find(ClaimDecisionEntity, { where: { accountId }, order: { time: 'DESC' }, take });
}
