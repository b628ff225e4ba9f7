import type { RowChange } from '@istaka/event-store';
import type { EntityManager } from 'typeorm';
import type { Features } from '../../platform/index.js';
import { ON_MERGE } from '../ports.js';

/** What higher modules store together with a merge, or its undoing, that affects `ids`. */
export async function rowsAfterMerge(
  features: Features,
  manager: EntityManager,
  ids: string[],
): Promise<RowChange[]> {
  const rows: RowChange[] = [];
  for (const rowsFor of features.adaptersOf(ON_MERGE)) rows.push(...(await rowsFor(manager, ids)));
  return rows;
}
