import { ON_MERGE, PeopleModule } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { UNFINISHED_WORK } from '../public-log/index.js';
import { RatingRowIds } from './migrations/rating-row-ids.js';
import { BestPlayEntity } from './rankings/best-play.entity.js';
import { BEST_PLAYS_PROJECTION } from './rankings/best-plays.projection.js';
import { ExportLeaderboardHandler } from './rankings/export-leaderboard.js';
import { FindPlayersHandler } from './rankings/find-players.js';
import { GetLeaderboardHandler } from './rankings/get-leaderboard.js';
import { GetPlayerStatisticsHandler } from './rankings/get-player-statistics.js';
import { GetPlayerHandler } from './rankings/get-player.js';
import { GetRecordsHandler } from './rankings/get-records.js';
import { ListClubsHandler } from './rankings/list-clubs.js';
import { ListHeadToHeadHandler } from './rankings/list-head-to-head.js';
import { ListRatingChangesHandler } from './rankings/list-rating-changes.js';
import { PlayersController } from './rankings/players.controller.js';
import { RankingsController } from './rankings/rankings.controller.js';
import { RATE_GAMES_HANDLER, RATINGS_PROJECTION, RateGamesHandler } from './rate-games.js';
import { RatingForecast } from './rating-forecast.js';
import {
  RatingChangeEntity,
  RatingCorrectionEntity,
  RatingEntity,
  StaleRatingEntity,
} from './rating.entity.js';
import { Ratings } from './ratings.js';
import { RatingSettings } from './settings.js';
import { RATE_CHANGED_RESULTS, areRatingsPending, reratingOfPlayers } from './stale-ratings.js';

@Feature({
  imports: [PeopleModule],
  controllers: [PlayersController, RankingsController],
  providers: [
    ExportLeaderboardHandler,
    FindPlayersHandler,
    GetLeaderboardHandler,
    GetPlayerHandler,
    GetPlayerStatisticsHandler,
    GetRecordsHandler,
    ListClubsHandler,
    ListHeadToHeadHandler,
    ListRatingChangesHandler,
    RateGamesHandler,
    RatingForecast,
    Ratings,
  ],
  exports: [RatingForecast, Ratings],
  tables: [
    RatingEntity,
    RatingChangeEntity,
    RatingCorrectionEntity,
    StaleRatingEntity,
    BestPlayEntity,
  ],
  migrations: [RatingRowIds],
  projections: [BEST_PLAYS_PROJECTION],
  computedProjections: [RATINGS_PROJECTION],
  reactions: [RATE_CHANGED_RESULTS],
  jobs: [RATE_GAMES_HANDLER],
  adapters: [ON_MERGE.adapter(reratingOfPlayers), UNFINISHED_WORK.adapter(areRatingsPending)],
  settings: [RatingSettings],
})
export class RatingsModule {}
