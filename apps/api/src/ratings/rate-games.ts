import { writeRows } from '@istaka/event-store';
import { POOLS } from '@istaka/rating';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { RESULTS_PROJECTION, type ResultOrder } from '../games/index.js';
import { MERGES_PROJECTION } from '../people/index.js';
import {
  Calendar,
  Database,
  PlatformSettings,
  Throttle,
  connectionOf,
  insertsInto,
  takeLock,
  type ComputedProjection,
  type JobHandler,
} from '../platform/index.js';
import { PooledResults, PooledRun } from './pooled-run.js';
import { countAllBands, withRankSummaries } from './rankings/rank-summaries.js';
import { lockRatedNames } from './rated-names.js';
import { THE_BEGINNING, readAliases } from './rated-results.js';
import { RatingCorrectionEntity } from './rating.entity.js';
import {
  DELETE_RATINGS,
  DELETE_UNBACKED_RATINGS,
  INSERT_RATINGS,
  LIMIT_LOCK_WAITS,
  PREFER_INDEXES,
} from './ratings.sql.js';
import { RATING_RULES_PROJECTION } from './rules/rating-rules.projection.js';
import { RulesInForce, isSeedingDue } from './rules/rules-in-force.js';
import { readRatingRules } from './rules/stored-rules.js';
import { RATE_GAMES, areRatingsStale, takeStalePoint } from './stale-ratings.js';
import { storeChanges } from './store-changes.js';

const SMALLEST_CORRECTION = 0.5;

const CORRECTIONS = insertsInto(RatingCorrectionEntity, ['playerId', 'before', 'after']);

/** Brings ratings into line with the results: those that are stale, or with `all` every one. */
export class RateGames extends Command<void> {
  constructor(readonly all = false) {
    super();
  }
}

export const RATE_GAMES_HANDLER: JobHandler = {
  job: RATE_GAMES,
  command: () => new RateGames(),
  findUndone: async (manager) =>
    (await areRatingsStale(manager)) || (await isSeedingDue(manager)) ? [{}] : [],
};

export const RATINGS_PROJECTION: ComputedProjection = {
  name: 'ratings',
  version: 2,
  sources: [RESULTS_PROJECTION, MERGES_PROJECTION, RATING_RULES_PROJECTION],
  rebuild: () => new RateGames(true),
};

@CommandHandler(RateGames)
export class RateGamesHandler implements ICommandHandler<RateGames> {
  constructor(
    private readonly database: Database,
    private readonly rules: RulesInForce,
    private readonly calendar: Calendar,
    private readonly settings: PlatformSettings,
  ) {}

  async execute({ all }: RateGames): Promise<void> {
    // A rebuild appends nothing: it also runs on a backup that is being compared with the original.
    await (all ? this.rules.keepFirstPolicy() : this.rules.seed());
    // One transaction, so that no reader sees a half re-rated leaderboard.
    await this.database.transaction(async (manager) => {
      await takeLock(manager, 'ratings');
      const stale = await takeStalePoint(manager);
      if (all) {
        await this.rateFrom(manager, THE_BEGINNING);
        await DELETE_UNBACKED_RATINGS.run(connectionOf(manager));
        await countAllBands(manager);
      } else if (stale) {
        await this.rateFrom(manager, stale);
      }
    });
  }

  /** On PostgreSQL a second connection reads, so that the first only ever stores. */
  private rateFrom(manager: EntityManager, from: ResultOrder): Promise<void> {
    if (this.settings.database.engine === 'pglite') return this.rate(manager, manager, from);
    return this.database.transaction(async (reader) => {
      await PREFER_INDEXES.run(connectionOf(reader));
      await LIMIT_LOCK_WAITS.run(connectionOf(reader));
      await this.rate(manager, reader, from);
    });
  }

  private async rate(
    manager: EntityManager,
    reader: EntityManager,
    from: ResultOrder,
  ): Promise<void> {
    const [connection, reading] = [connectionOf(manager), connectionOf(reader)];
    const rules = await readRatingRules(manager);
    await PREFER_INDEXES.run(connection);
    const results = new PooledResults(reading, from, await readAliases(reading));
    const run = new PooledRun(rules, results);
    const throttle = new Throttle(reader === manager ? connection : this.database.pool);
    await storeChanges(connection, throttle, results, run);
    const players = [...results.careersBefore.keys()];
    await withRankSummaries(manager, { from, players }, () =>
      this.replaceRatings(manager, run, players),
    );
  }

  private async replaceRatings(
    manager: EntityManager,
    { overall, pools }: PooledRun,
    players: readonly string[],
  ): Promise<void> {
    const today = this.calendar.today();
    await lockRatedNames(manager);
    const earlier = await DELETE_RATINGS.run(connectionOf(manager), players);
    const corrections = earlier.flatMap(({ playerId, rating: before, games, hasAccount }) => {
      const after = overall.ratingOf(playerId, today);
      const isCorrected =
        hasAccount &&
        (overall.careerOf(playerId)?.games ?? 0) <= games &&
        Math.abs(after - before) >= SMALLEST_CORRECTION;
      return isCorrected ? [CORRECTIONS.row({ playerId, before, after })] : [];
    });
    const ratings = players.flatMap((playerId) => {
      const career = overall.careerOf(playerId);
      return career ? { playerId, ...career } : [];
    });
    const poolRatings = POOLS.flatMap((pool) =>
      players.flatMap((playerId) => {
        const career = pools[pool].careerOf(playerId);
        return career ? { playerId, pool, ...career } : [];
      }),
    );
    await INSERT_RATINGS.run(connectionOf(manager), [...ratings, ...poolRatings]);
    await writeRows(connectionOf(manager), corrections);
  }
}
