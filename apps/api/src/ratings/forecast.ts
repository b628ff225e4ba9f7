import type { RatingMove } from '@istaka/contracts';
import type { Queryable } from '@istaka/event-store';
import type { RatingPolicy } from '@istaka/rating';
import pg from 'pg';
import type { Result } from '../games/index.js';
import { RatedResults } from './rated-results.js';
import { RatingRun } from './rating-run.js';

const SMALLEST_MOVE = 0.005;
const TIMEOUT_MS = 120_000;

/** Whose ratings would move, the most first, if a game's result were `changed`. Nothing is stored. */
export async function forecast(
  database: Queryable,
  policy: RatingPolicy,
  changed: Result,
): Promise<RatingMove[]> {
  const stored = await RatedResults.since(database, changed);
  // Both are worked out here, since the stored ratings may be waiting for their job.
  const asItIs = new RatingRun(policy, stored.careersBefore);
  const asItWouldBe = new RatingRun(policy, stored.careersBefore);
  if (changed.rated) asItWouldBe.rate(await stored.prepare([changed]));
  for await (const { results } of stored.batches()) {
    asItIs.rate(results);
    asItWouldBe.rate(results.filter(({ gameId }) => gameId !== changed.gameId));
  }
  const sizeOf = ({ before, after }: RatingMove): number => Math.abs(after - before);
  return [...stored.careersBefore.keys()]
    .map((playerId) => ({
      playerId,
      before: asItIs.careerOf(playerId).rating,
      after: asItWouldBe.careerOf(playerId).rating,
    }))
    .filter((move) => sizeOf(move) >= SMALLEST_MOVE)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

export interface ForecastTask {
  readonly url: string;
  readonly policy: RatingPolicy;
  readonly changed: Result;
}

export async function forecastOnOwnConnection(task: ForecastTask): Promise<RatingMove[]> {
  // No watchdog looks after this connection, and other forecasts wait behind this one.
  const limits = { connectionTimeoutMillis: TIMEOUT_MS, query_timeout: TIMEOUT_MS };
  const pool = new pg.Pool({ connectionString: task.url, max: 1, ...limits });
  try {
    return await forecast(pool, task.policy, task.changed);
  } finally {
    await pool.end();
  }
}
