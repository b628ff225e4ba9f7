import { writeRows } from '@istaka/event-store';
import type { RatingPolicy } from '@istaka/rating';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Any, type EntityManager } from 'typeorm';
import { RESULTS_PROJECTION, type ResultOrder } from '../games/index.js';
import { MERGES_PROJECTION } from '../people/index.js';
import {
  Database,
  InstallationValue,
  Throttle,
  connectionOf,
  insertsInto,
  takeLock,
  type ComputedProjection,
  type JobHandler,
} from '../platform/index.js';
import { changeColumnsOf, type ChangeColumns } from './change-columns.js';
import { RatedResults } from './rated-results.js';
import { REPLACE_RATING_CHANGES } from './rating-changes.sql.js';
import { RatingRun, type Career } from './rating-run.js';
import { RatingCorrectionEntity, RatingEntity, StaleRatingEntity } from './rating.entity.js';
import { DELETE_RATINGS, DELETE_UNBACKED_RATINGS, PREFER_INDEXES } from './ratings.sql.js';
import { RatingSettings } from './settings.js';
import { RATE_GAMES, areRatingsStale } from './stale-ratings.js';

const THE_BEGINNING: ResultOrder = { playedOn: '0001-01-01', recordingNumber: 0 };
const SMALLEST_CORRECTION = 0.5;

const STORED_POLICY = new InstallationValue<RatingPolicy>('rating-policy');
const RATINGS = insertsInto(RatingEntity);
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
  findUndone: async (manager) => ((await areRatingsStale(manager)) ? [{}] : []),
};

export const RATINGS_PROJECTION: ComputedProjection = {
  name: 'ratings',
  version: 1,
  sources: [RESULTS_PROJECTION, MERGES_PROJECTION],
  rebuild: () => new RateGames(true),
};

@CommandHandler(RateGames)
export class RateGamesHandler implements ICommandHandler<RateGames> {
  constructor(
    private readonly database: Database,
    private readonly settings: RatingSettings,
  ) {}

  execute({ all }: RateGames): Promise<void> {
    // One transaction, so that no reader sees a half re-rated leaderboard.
    return this.database.transaction(async (manager) => {
      await takeLock(manager, 'ratings');
      const stale = await this.takeStalePoint(manager);
      const { ratingPolicy } = this.settings;
      if (all || !isDeepStrictEqual(await STORED_POLICY.read(manager), ratingPolicy)) {
        await STORED_POLICY.write(manager, ratingPolicy);
        await this.rateFrom(manager, THE_BEGINNING);
        await DELETE_UNBACKED_RATINGS.run(connectionOf(manager));
      } else if (stale) {
        await this.rateFrom(manager, stale);
      }
    });
  }

  /** The earliest. Marks that are committed later stay for the next job. */
  private async takeStalePoint(manager: EntityManager): Promise<ResultOrder | undefined> {
    const marks = await manager.find(StaleRatingEntity, {
      order: { playedOn: 'ASC', recordingNumber: 'ASC' },
    });
    await manager.delete(StaleRatingEntity, { id: Any(marks.map(({ id }) => id)) });
    return marks[0];
  }

  private async rateFrom(manager: EntityManager, from: ResultOrder): Promise<void> {
    const connection = connectionOf(manager);
    await PREFER_INDEXES.run(connection);
    const results = await RatedResults.since(connection, from);
    const run = new RatingRun(this.settings.ratingPolicy, results.careersBefore);
    const throttle = new Throttle(connection);

    // A player whose later games are all void now must fall back to the rating before them.
    const store = async (changes: ChangeColumns | null): Promise<void> => {
      const removed = changes ? await REPLACE_RATING_CHANGES.run(connection, changes) : [];
      await results.loadCareers(removed.map(({ playerId }) => playerId));
    };
    let unstored: ChangeColumns | null = null;
    for await (const batch of results.batches()) {
      // The database stores one batch while this process rates the next.
      const rated = nextTurn().then(() => changeColumnsOf(batch, run.rate(batch.results)));
      [, unstored] = await Promise.all([store(unstored), rated]);
      if (batch.until) await throttle.pause();
    }
    await store(unstored);
    const players = [...results.careersBefore.keys()];
    await this.replaceRatings(manager, new Map(players.map((id) => [id, run.careerOf(id)])));
  }

  private async replaceRatings(
    manager: EntityManager,
    careers: ReadonlyMap<string, Career>,
  ): Promise<void> {
    const earlier = await DELETE_RATINGS.run(connectionOf(manager), [...careers.keys()]);
    const corrections = earlier.flatMap(({ playerId, rating: before, games, hasAccount }) => {
      const now = careers.get(playerId);
      const isCorrected =
        hasAccount &&
        now &&
        now.games <= games &&
        Math.abs(now.rating - before) >= SMALLEST_CORRECTION;
      return isCorrected ? [CORRECTIONS.row({ playerId, before, after: now.rating })] : [];
    });
    const ratings = [...careers].flatMap(([playerId, { lastPlayedOn, ...career }]) =>
      lastPlayedOn ? RATINGS.row({ playerId, lastPlayedOn, ...career }) : [],
    );
    await writeRows(connectionOf(manager), [...ratings, ...corrections]);
  }
}
