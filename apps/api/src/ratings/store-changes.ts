import type { Queryable } from '@istaka/event-store';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Throttle } from '../platform/index.js';
import { changeColumnsOf } from './change-columns.js';
import type { PooledResults, PooledRun } from './pooled-run.js';
import type { ResultBatch } from './rated-results.js';
import { REPLACE_RATING_CHANGES } from './rating-changes.sql.js';

/**
 * Rates the results, and stores their changes in place of the old ones. If the results come over
 * another connection, one batch is stored while the next is rated and a third is read.
 */
export async function storeChanges(
  connection: Queryable,
  throttle: Throttle,
  results: PooledResults,
  run: PooledRun,
): Promise<void> {
  const overlaps = results.database !== connection;
  const batches: AsyncIterable<ResultBatch> = overlaps
    ? Readable.from(results.batches(), { highWaterMark: 1 })
    : results.batches();
  const unseated = new Set<string>();
  let stored = Promise.resolve();
  for await (const batch of batches) {
    // The statements go out first.
    await nextTurn();
    const changes = changeColumnsOf(batch, run.rate(batch.results));
    await Promise.all([stored, batch.until && throttle.pause()]);
    stored = REPLACE_RATING_CHANGES.run(connection, changes).then((removed) => {
      for (const { playerId } of removed) unseated.add(playerId);
    });
    // Its failure is thrown in its turn, if that comes.
    stored.catch(() => undefined);
    if (!overlaps) await stored;
  }
  await stored;
  // A player whose later games are all void now must fall back to the rating before them.
  await results.loadCareers([...unseated]);
}
