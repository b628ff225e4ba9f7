import type { SystemState } from '@istaka/contracts';
import type { EntityManager } from 'typeorm';
import { InstallationValue } from '../database/installation.js';
import { RebuildPartEntity } from './rebuild-part.entity.js';

export interface RebuildPlan {
  /** Tells it from an equal plan that was made later. */
  readonly id: string;
  /** The projections to rebuild, each with the version of the code that must do it. */
  readonly versions: Readonly<Record<string, number>>;
  /** How many there are of each kind. */
  readonly streams: Readonly<Record<string, number>>;
  readonly parts: number;
}

/** Stored with its parts, and deleted when all is done. There is one rebuild at a time. */
export const REBUILD_PLAN = new InstallationValue<RebuildPlan>('rebuild-plan');

/** Null unless a rebuild is under way. Parts are taken in order, so the first one left tells how far it is. */
export async function rebuildProgress(
  manager: EntityManager,
): Promise<SystemState['rebuildProgress']> {
  const plan = await REBUILD_PLAN.read(manager);
  if (!plan) return null;
  const first = await manager.minimum(RebuildPartEntity, 'number');
  return { parts: plan.parts, partsDone: first === null ? plan.parts : first - 1 };
}
