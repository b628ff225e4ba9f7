import { Module } from '@nestjs/common';
import { RateGamesHandler } from './rate-games.js';
import { RatingForecast } from './rating-forecast.js';

@Module({
  providers: [RateGamesHandler, RatingForecast],
  exports: [RatingForecast],
})
export class RatingsModule {}
