import { ON_ERASURE, ON_MERGE, ON_RENAME, PeopleModule } from '../people/index.js';
import { Feature } from '../platform/index.js';
import { UNFINISHED_WORK } from '../public-log/index.js';
import { RankSummaries } from './migrations/rank-summaries.js';
import { RatedNames } from './migrations/rated-names.js';
import { RatingRowIds } from './migrations/rating-row-ids.js';
import { RecentChanges } from './migrations/recent-changes.js';
import { RulesAndPools } from './migrations/rules-and-pools.js';
import { BestPlayEntity } from './rankings/best-play.entity.js';
import { BEST_PLAYS_PROJECTION } from './rankings/best-plays.projection.js';
import { ExportLeaderboardHandler } from './rankings/export-leaderboard.js';
import { FindPlayersHandler } from './rankings/find-players.js';
import { FIND_LEADERS_HANDLER, FindLeadersHandler } from './rankings/find-leaders.js';
import { GetGameRatingsHandler } from './rankings/get-game-ratings.js';
import { GetLeaderboardHandler } from './rankings/get-leaderboard.js';
import { GetPlayerRatingsHandler } from './rankings/get-player-ratings.js';
import { GetPlayerStatisticsHandler } from './rankings/get-player-statistics.js';
import { GetPlayerHandler } from './rankings/get-player.js';
import { GetRecordsHandler } from './rankings/get-records.js';
import { ListClubsHandler } from './rankings/list-clubs.js';
import { ListHeadToHeadHandler } from './rankings/list-head-to-head.js';
import { ListRatingChangesHandler } from './rankings/list-rating-changes.js';
import { PlayersController } from './rankings/players.controller.js';
import { RatingBandEntity, LeadersEntity } from './rankings/rank-summaries.entity.js';
import { RankingsController } from './rankings/rankings.controller.js';
import { RATE_GAMES_HANDLER, RATINGS_PROJECTION, RateGamesHandler } from './rate-games.js';
import { copyNamesToRatings } from './rated-names.js';
import { RatingForecast } from './rating-forecast.js';
import {
  PoolRatingEntity,
  RatingChangeEntity,
  RatingCorrectionEntity,
  RatingEntity,
  StaleRatingEntity,
} from './rating.entity.js';
import { Ratings } from './ratings.js';
import { eraseReasonsAbout } from './rules/initial-ratings.js';
import { ListPoliciesHandler } from './rules/list-policies.js';
import { PreviewPolicyHandler } from './rules/preview-policy.js';
import { LOGGED_RATING_RULES } from './rules/rating-rules.aggregate.js';
import { RatingRulesController } from './rules/rating-rules.controller.js';
import { InitialRatingEntity, RatingRulesEntity } from './rules/rating-rules.entity.js';
import { RATING_RULES_PROJECTION } from './rules/rating-rules.projection.js';
import { RulesInForce, isSeedingDue } from './rules/rules-in-force.js';
import { RatingRulesWriter } from './rules/rules-writer.js';
import { SetInitialRatingHandler } from './rules/set-initial-rating.js';
import { SetPolicyHandler } from './rules/set-policy.js';
import { RatingSettings } from './settings.js';
import {
  RATE_BY_CHANGED_RULES,
  RATE_CHANGED_RESULTS,
  areRatingsPending,
  reratingOfMerge,
} from './stale-ratings.js';
import { ListTitlesHandler } from './titles/list-titles.js';
import { SetTitlesHandler } from './titles/set-titles.js';
import { TitleEntity } from './titles/title.entity.js';
import { TitlesController } from './titles/titles.controller.js';

@Feature({
  imports: [PeopleModule],
  controllers: [PlayersController, RankingsController, RatingRulesController, TitlesController],
  providers: [
    ExportLeaderboardHandler,
    FindPlayersHandler,
    FindLeadersHandler,
    GetGameRatingsHandler,
    GetLeaderboardHandler,
    GetPlayerHandler,
    GetPlayerRatingsHandler,
    GetPlayerStatisticsHandler,
    GetRecordsHandler,
    ListClubsHandler,
    ListHeadToHeadHandler,
    ListPoliciesHandler,
    ListRatingChangesHandler,
    ListTitlesHandler,
    PreviewPolicyHandler,
    RateGamesHandler,
    RatingForecast,
    RatingRulesWriter,
    Ratings,
    RulesInForce,
    SetInitialRatingHandler,
    SetPolicyHandler,
    SetTitlesHandler,
  ],
  exports: [RatingForecast, RatingRulesWriter, Ratings, RulesInForce],
  tables: [
    RatingEntity,
    RatingChangeEntity,
    RatingCorrectionEntity,
    StaleRatingEntity,
    BestPlayEntity,
    PoolRatingEntity,
    RatingRulesEntity,
    InitialRatingEntity,
    TitleEntity,
    RatingBandEntity,
    LeadersEntity,
  ],
  migrations: [RatingRowIds, RulesAndPools, RankSummaries, RecentChanges, RatedNames],
  projections: [BEST_PLAYS_PROJECTION, RATING_RULES_PROJECTION],
  computedProjections: [RATINGS_PROJECTION],
  reactions: [RATE_CHANGED_RESULTS, RATE_BY_CHANGED_RULES, LOGGED_RATING_RULES],
  jobs: [RATE_GAMES_HANDLER, FIND_LEADERS_HANDLER],
  adapters: [
    ON_MERGE.adapter(reratingOfMerge),
    ON_RENAME.adapter(copyNamesToRatings),
    ON_ERASURE.adapter(eraseReasonsAbout),
    LOGGED_RATING_RULES.backFill,
    UNFINISHED_WORK.adapter(isSeedingDue),
    UNFINISHED_WORK.adapter(areRatingsPending),
  ],
  settings: [RatingSettings],
})
export class RatingsModule {}
