import type { RowChange } from '@istaka/event-store';
import type { EntityManager } from 'typeorm';
import { insertsInto, type Database } from '../../platform/index.js';
import { ImportStepEntity } from './import-step.entity.js';

const IMPORT_STEPS = insertsInto(ImportStepEntity);

/** Two imports at once would each find their games missing, and both store them. */
export function oneImportAtATime<Result>(
  database: Database,
  checkAndStore: () => Promise<Result>,
): Promise<Result> {
  return database.exclusively('imports', checkAndStore);
}

/**
 * On PGlite the lock does not keep the API and the worker apart. So an import reads this before its
 * checks and stores the row with its games: of two that took one number, the later checks again.
 */
export async function nextImportStep(
  manager: EntityManager,
): Promise<{ number: number; row: RowChange }> {
  const number = ((await manager.maximum(ImportStepEntity, 'number')) ?? 0) + 1;
  return { number, row: IMPORT_STEPS.row({ number }) };
}

/**
 * For the jobs that compare many games and then act on it for minutes: applying an import,
 * withdrawing one, and marking copies. A tournament's file does not wait for them.
 */
export function oneLongComparisonAtATime<Result>(
  database: Database,
  job: () => Promise<Result>,
): Promise<Result> {
  return database.exclusively('comparing games', job);
}
