import type { RatingMove } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { Settings } from '../app/settings.js';
import { aside } from '../platform/threads.js';
import { forecast } from './forecast.js';
import type { Result } from '../games/results/results.projection.js';

/** This many results are rated sooner than a thread starts. */
const FEW_RESULTS = 2000;

@Injectable()
export class RatingForecast {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async movesIf(changed: Result): Promise<RatingMove[]> {
    const { ratingPolicy: policy, database } = this.settings;
    const manyFollow = await this.database.row(
      `SELECT FROM results WHERE rated AND (played_on, recording_number) > ($1, $2)
       ORDER BY played_on, recording_number OFFSET $3 LIMIT 1`,
      [changed.played_on, changed.recording_number, FEW_RESULTS],
    );
    return manyFollow
      ? aside('forecast-ratings', { url: database.url, policy, changed })
      : forecast(this.database.pool, policy, changed);
  }
}
