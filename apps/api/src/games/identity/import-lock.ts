import type { Database } from '../../platform/index.js';

/** Two imports at once would each find their games missing, and both store them. */
export function oneImportAtATime<Result>(
  database: Database,
  checkAndStore: () => Promise<Result>,
): Promise<Result> {
  return database.exclusively('imports', checkAndStore);
}
