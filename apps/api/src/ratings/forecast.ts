import type { RatingMove } from '@istaka/contracts';
import type { Queryable } from '@istaka/event-store';
import type { RatingPolicy } from '@istaka/rating';
import pg from 'pg';
import type { Result, ResultOrder } from '../games/index.js';
import { RatedResults } from './rated-results.js';
import { RatingRun } from './rating-run.js';

const SMALLEST_MOVE = 0.005;
const TIMEOUT_MS = 120_000;

function byOrderOfRating(one: ResultOrder, other: ResultOrder): number {
  return one.playedOn.localeCompare(other.playedOn) || one.recordingNumber - other.recordingNumber;
}

/**
 * Whose ratings would move, the most first, if a game's result were `changed`, and counted in place of
 * `replaced`. Nothing is stored.
 */
export async function forecast(
  database: Queryable,
  policy: RatingPolicy,
  changed: Result,
  replaced: Result | null = null,
): Promise<RatingMove[]> {
  const [from = changed] = [changed, replaced ?? changed].sort(byOrderOfRating);
  const stored = await RatedResults.since(database, from);
  // Both are worked out here, since the stored ratings may be waiting for their job.
  const asItIs = new RatingRun(policy, stored.careersBefore);
  const asItWouldBe = new RatingRun(policy, stored.careersBefore);
  let due = changed.rated ? await stored.prepare([changed]) : [];
  for await (const { results, until } of stored.batches()) {
    asItIs.rate(results);
    const others = results.filter(
      ({ gameId }) => gameId !== changed.gameId && gameId !== replaced?.gameId,
    );
    const isDue = due.length > 0 && (!until || byOrderOfRating(changed, until) < 0);
    asItWouldBe.rate(isDue ? [...others, ...due].sort(byOrderOfRating) : others);
    if (isDue) due = [];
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
  readonly replaced: Result | null;
}

export async function forecastOnOwnConnection(task: ForecastTask): Promise<RatingMove[]> {
  // No watchdog looks after this connection, and other forecasts wait behind this one.
  const limits = { connectionTimeoutMillis: TIMEOUT_MS, query_timeout: TIMEOUT_MS };
  const pool = new pg.Pool({ connectionString: task.url, max: 1, ...limits });
  try {
    return await forecast(pool, task.policy, task.changed, task.replaced);
  } finally {
    await pool.end();
  }
}
