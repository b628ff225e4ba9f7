import type { RatingMove } from '@istaka/contracts';
import {
  evolveRatingRules,
  inRatingOrder,
  type DatedPolicy,
  type InitialRating,
  type RatingRulesEvent,
} from '@istaka/rating';
import { Injectable } from '@nestjs/common';
import { SharedResult, type Result, type ResultOrder } from '../games/index.js';
import { Calendar, Database, PlatformSettings, inThread } from '../platform/index.js';
import { forecast, forecastOnOwnConnection, type Supposition } from './forecast.js';
import { startOf } from './rated-results.js';
import { readRatingRules } from './rules/stored-rules.js';
import { firstGameOfPeople } from './stale-ratings.js';

/** This many results are rated sooner than a thread starts. */
const FEW_RESULTS = 2000;
const LISTED_RATINGS = 50;

const forecastInThread = inThread('ratings/forecast.js', forecastOnOwnConnection);

/** As a preview shows them. */
export function listedMoves(moves: readonly RatingMove[]): {
  ratings: RatingMove[];
  ratingsMoved: number;
} {
  return { ratings: moves.slice(0, LISTED_RATINGS), ratingsMoved: moves.length };
}

@Injectable()
export class RatingForecast {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
    private readonly platform: PlatformSettings,
  ) {}

  /** With `inPlaceOf`, the id of a game that would no longer count. */
  async movesIf(changed: Result, inPlaceOf: string | null = null): Promise<RatingMove[]> {
    const replaced = inPlaceOf
      ? await this.database.manager.findBy(SharedResult, { gameId: inPlaceOf })
      : [];
    return this.movesIfAll([changed], replaced);
  }

  async movesIfAll(
    changed: readonly Result[],
    dropped: readonly Result[] = [],
  ): Promise<RatingMove[]> {
    const games = [...changed, ...dropped].sort(inRatingOrder);
    if (!games[0]) return [];
    return this.moves({
      from: games[0],
      rules: await readRatingRules(this.database.manager),
      without: games.map(({ gameId }) => gameId),
      added: changed.filter(({ rated }) => rated),
    });
  }

  movesUnder(policy: DatedPolicy): Promise<RatingMove[]> {
    return this.movesAfter({ type: 'PolicySet', data: policy }, startOf(policy.from));
  }

  /** Only those who have a rated game are among them. */
  async movesFrom(ratings: readonly InitialRating[]): Promise<RatingMove[]> {
    const people = ratings.map(({ playerId }) => playerId);
    const from = await firstGameOfPeople(this.database.manager, people);
    const data = { ratings, reasonHash: '' };
    return from ? this.movesAfter({ type: 'InitialRatingsGiven', data }, from) : [];
  }

  private async movesAfter(event: RatingRulesEvent, from: ResultOrder): Promise<RatingMove[]> {
    const rules = await readRatingRules(this.database.manager);
    return this.moves({ from, rules, changedRules: evolveRatingRules(rules, event) });
  }

  private async moves(undated: Omit<Supposition, 'today'>): Promise<RatingMove[]> {
    const supposition = { ...undated, today: this.calendar.today() };
    const { playedOn, recordingNumber } = supposition.from;
    const manyFollow = await this.database.manager
      .createQueryBuilder(SharedResult, 'result')
      .select('result.gameId')
      .where({ rated: true })
      .andWhere('(result.playedOn, result.recordingNumber) > (:...at)', {
        at: [playedOn, recordingNumber],
      })
      .orderBy({ 'result.playedOn': 'ASC', 'result.recordingNumber': 'ASC' })
      .offset(FEW_RESULTS)
      .limit(1)
      .getOne();
    return manyFollow
      ? forecastInThread({ ...supposition, url: this.platform.database.url })
      : forecast(this.database.pool, supposition);
  }
}
