import { poolSchema } from '@istaka/contracts';
import {
  RatingRun,
  poolOf,
  type Career,
  type CareerStep,
  type Pool,
  type RatingRules,
} from '@istaka/rating';
import { RatedResults, type RatedResult } from './rated-results.js';
import { POOL_CAREERS_BEFORE } from './rated-results.sql.js';

export interface RatedSeat {
  readonly result: RatedResult;
  readonly overall: CareerStep;
  readonly pool: Pool;
  readonly inPool: CareerStep;
}

function forEachPool<Value>(valueOf: (pool: Pool) => Value): Record<Pool, Value> {
  return { board: valueOf('board'), online: valueOf('online'), school: valueOf('school') };
}

/** Loads each player's careers in the pools too. */
export class PooledResults extends RatedResults {
  readonly poolCareersBefore = forEachPool(() => new Map<string, Career>());

  protected override async readCareers(playerIds: readonly string[]): Promise<void> {
    await super.readCareers(playerIds);
    const veterans = playerIds.filter((id) => this.careersBefore.get(id));
    if (veterans.length === 0) return;
    const rows = await POOL_CAREERS_BEFORE.run(this.database, veterans, this.from);
    for (const { id, pool, ...career } of rows)
      this.poolCareersBefore[poolSchema.parse(pool)].set(id, career);
  }
}

/** Rates each game twice: among all games, and among those of its pool. */
export class PooledRun {
  readonly overall: RatingRun;
  readonly pools: Record<Pool, RatingRun>;

  constructor(
    private readonly rules: RatingRules,
    { aliases, careersBefore, poolCareersBefore }: PooledResults,
  ) {
    this.overall = new RatingRun(rules, aliases, careersBefore);
    this.pools = forEachPool((pool) => new RatingRun(rules, aliases, poolCareersBefore[pool]));
  }

  rate(results: readonly RatedResult[]): RatedSeat[] {
    const seats: RatedSeat[] = [];
    for (const result of results) {
      const pool = poolOf(this.rules, result);
      const stepsInPool = this.pools[pool].rate(result);
      this.overall.rate(result).forEach((overall, seat) => {
        const inPool = stepsInPool[seat];
        if (inPool) seats.push({ result, overall, pool, inPool });
      });
    }
    return seats;
  }
}
