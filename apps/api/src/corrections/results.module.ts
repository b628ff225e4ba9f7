import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LexiconsModule } from '../lexicons/lexicons.module.js';
import { PlayersModule } from '../people/players/players.module.js';
import { RatingsModule } from '../ratings/ratings.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { AmendResultHandler } from './amend-result.js';
import { Consequences } from './consequences.js';
import { RecordClubResultHandler } from '../games/results/record-club-result.js';
import { ResultsController } from './results.controller.js';
import { StandingsForecast } from './standings-forecast.js';

@Module({
  imports: [GamesModule, LexiconsModule, PlayersModule, RatingsModule, TournamentsModule],
  controllers: [ResultsController],
  providers: [AmendResultHandler, Consequences, RecordClubResultHandler, StandingsForecast],
  exports: [Consequences],
})
export class ResultsModule {}
