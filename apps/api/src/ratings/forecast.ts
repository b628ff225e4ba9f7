import type { RatingMove } from '@istaka/contracts';
import type { Queryable } from '@istaka/event-store';
import { RatingRun, inRatingOrder, type RatingRules } from '@istaka/rating';
import pg from 'pg';
import type { ResultOrder } from '../games/index.js';
import { RatedResults, readAliases, type RatedResult } from './rated-results.js';

const SMALLEST_MOVE = 0.005;
const TIMEOUT_MS = 120_000;

/** How things are, and what would be otherwise. */
export interface Supposition {
  /** Nothing before it would change. */
  readonly from: ResultOrder;
  readonly today: string;
  readonly rules: RatingRules;
  readonly changedRules?: RatingRules;
  /** The ids of games that would not count as they are stored. */
  readonly without?: readonly string[];
  readonly added?: readonly RatedResult[];
}

/** Whose overall ratings would move, the most first. Nothing is stored. */
export async function forecast(
  database: Queryable,
  { from, today, rules, changedRules = rules, without = [], added = [] }: Supposition,
): Promise<RatingMove[]> {
  const stored = new RatedResults(database, from, await readAliases(database));
  // Both are worked out here, since the stored ratings may be waiting for their job.
  const asItIs = new RatingRun(rules, stored.aliases, stored.careersBefore);
  const asItWouldBe = new RatingRun(changedRules, stored.aliases, stored.careersBefore);
  let due = await stored.prepare(added);
  for await (const { results, until } of stored.batches()) {
    for (const result of results) asItIs.rate(result);
    const supposed = results.filter(({ gameId }) => !without.includes(gameId));
    const dueNow = due.filter((result) => !until || inRatingOrder(result, until) < 0);
    due = due.filter((result) => !dueNow.includes(result));
    supposed.push(...dueNow);
    if (dueNow.length > 0) supposed.sort(inRatingOrder);
    for (const result of supposed) asItWouldBe.rate(result);
  }
  const sizeOf = ({ before, after }: RatingMove): number => Math.abs(after - before);
  return [...stored.careersBefore.keys()]
    .map((playerId) => ({
      playerId,
      before: asItIs.ratingOf(playerId, today),
      after: asItWouldBe.ratingOf(playerId, today),
    }))
    .filter((move) => sizeOf(move) >= SMALLEST_MOVE)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

export interface ForecastTask extends Supposition {
  readonly url: string;
}

export async function forecastOnOwnConnection(task: ForecastTask): Promise<RatingMove[]> {
  // No watchdog looks after this connection, and other forecasts wait behind this one.
  const limits = { connectionTimeoutMillis: TIMEOUT_MS, query_timeout: TIMEOUT_MS };
  const pool = new pg.Pool({ connectionString: task.url, max: 1, ...limits });
  try {
    return await forecast(pool, task);
  } finally {
    await pool.end();
  }
}
