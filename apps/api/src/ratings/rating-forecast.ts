import type { RatingMove } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { SharedResult, type Result } from '../games/index.js';
import { Database, PlatformSettings, inThread } from '../platform/index.js';
import { forecast, forecastOnOwnConnection } from './forecast.js';
import { RatingSettings } from './settings.js';

/** This many results are rated sooner than a thread starts. */
const FEW_RESULTS = 2000;

const forecastInThread = inThread('ratings/forecast.js', forecastOnOwnConnection);

@Injectable()
export class RatingForecast {
  constructor(
    private readonly database: Database,
    private readonly settings: RatingSettings,
    private readonly platform: PlatformSettings,
  ) {}

  /** With `inPlaceOf`, the id of a game that would no longer count. */
  async movesIf(changed: Result, inPlaceOf: string | null = null): Promise<RatingMove[]> {
    const replaced = inPlaceOf
      ? await this.database.manager.findOneBy(SharedResult, { gameId: inPlaceOf })
      : null;
    const { ratingPolicy: policy } = this.settings;
    const { playedOn, recordingNumber } = changed;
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
      ? forecastInThread({ url: this.platform.database.url, policy, changed, replaced })
      : forecast(this.database.pool, policy, changed, replaced);
  }
}
