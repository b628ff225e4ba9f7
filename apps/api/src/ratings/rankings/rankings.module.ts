import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/games.module.js';
import { PlayersModule } from '../../people/players/players.module.js';
import { ExportLeaderboardHandler } from './export-leaderboard.js';
import { GetLeaderboardHandler } from './get-leaderboard.js';
import { GetPlayerStatisticsHandler } from './get-player-statistics.js';
import { GetRecordsHandler } from './get-records.js';
import { ListClubsHandler } from './list-clubs.js';
import { ListHeadToHeadHandler } from './list-head-to-head.js';
import { ListRatingChangesHandler } from './list-rating-changes.js';
import { RankingsController } from './rankings.controller.js';

@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [RankingsController],
  providers: [
    ExportLeaderboardHandler,
    GetLeaderboardHandler,
    GetPlayerStatisticsHandler,
    GetRecordsHandler,
    ListClubsHandler,
    ListHeadToHeadHandler,
    ListRatingChangesHandler,
  ],
})
export class RankingsModule {}
