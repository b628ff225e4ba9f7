import { Module } from '@nestjs/common';
import { GetLeaderboardHandler } from './get-leaderboard.js';
import { LeaderboardController } from './leaderboard.controller.js';
import { RateGamesHandler } from './rate-games.js';
import { RatingForecast } from './rating-forecast.js';

@Module({
  controllers: [LeaderboardController],
  providers: [GetLeaderboardHandler, RateGamesHandler, RatingForecast],
  exports: [RatingForecast],
})
export class RatingsModule {}
