import type { RatingMove } from '@istaka/contracts';
import type { Queryable } from '@istaka/event-store';
import type { RatingPolicy } from '@istaka/rating';
import pg from 'pg';
import { RatedHistory } from './rated-results.js';
import { RatingRun } from './rating-run.js';
import type { Result } from '../games/results/results.projection.js';

const NOTICEABLE = 0.005;
const PATIENCE_MS = 120_000;

/** Whose ratings would move, the most first, if a game's result were `changed`. Nothing is stored. */
export async function forecast(
  database: Queryable,
  policy: RatingPolicy,
  changed: Result,
): Promise<RatingMove[]> {
  const history = await RatedHistory.since(database, changed);
  // Both are worked out here, since the stored ratings may be waiting for their job.
  const asItIs = new RatingRun(policy, history.careersBefore);
  const asItWouldBe = new RatingRun(policy, history.careersBefore);
  if (changed.rated) asItWouldBe.rate(await history.admit([changed]));
  for await (const { results } of history.stretches()) {
    asItIs.rate(results);
    asItWouldBe.rate(results.filter(({ game_id }) => game_id !== changed.game_id));
  }
  const sizeOf = ({ before, after }: RatingMove): number => Math.abs(after - before);
  return [...history.careersBefore.keys()]
    .map((playerId) => ({
      playerId,
      before: asItIs.careerOf(playerId).rating,
      after: asItWouldBe.careerOf(playerId).rating,
    }))
    .filter((move) => sizeOf(move) >= NOTICEABLE)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

export interface ForecastTask {
  readonly url: string;
  readonly policy: RatingPolicy;
  readonly changed: Result;
}

export async function forecastOnOwnConnection(task: ForecastTask): Promise<RatingMove[]> {
  // No watchdog looks after this connection, and other forecasts wait behind this one.
  const limits = { connectionTimeoutMillis: PATIENCE_MS, query_timeout: PATIENCE_MS };
  const pool = new pg.Pool({ connectionString: task.url, max: 1, ...limits });
  try {
    return await forecast(pool, task.policy, task.changed);
  } finally {
    await pool.end();
  }
}
