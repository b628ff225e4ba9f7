import {
  clubSchema,
  gameRatingsSchema,
  headToHeadSchema,
  leaderboardExportSchema,
  leaderboardQuerySchema,
  leaderboardRowSchema,
  pageOf,
  pageQuerySchema,
  playerRatingsSchema,
  playerStatisticsSchema,
  ratingChangeSchema,
  recordsSchema,
  type Club,
  type GameRatings,
  type HeadToHead,
  type LeaderboardExport,
  type LeaderboardQuery,
  type LeaderboardRow,
  type Page,
  type PageQuery,
  type PlayerRatings,
  type PlayerStatistics,
  type RatingChangeView,
  type Records,
} from '@istaka/contracts';
import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { audienceOf } from '../../people/index.js';
import { Id, Me, Route, download, type Caller, type Refusable } from '../../platform/index.js';
import { ExportLeaderboard } from './export-leaderboard.js';
import { GetGameRatings } from './get-game-ratings.js';
import { GetLeaderboard } from './get-leaderboard.js';
import { GetPlayerRatings } from './get-player-ratings.js';
import { GetPlayerStatistics } from './get-player-statistics.js';
import { GetRecords } from './get-records.js';
import { ListClubs } from './list-clubs.js';
import { ListHeadToHead } from './list-head-to-head.js';
import { ListRatingChanges } from './list-rating-changes.js';

const access = 'anyone';

@Controller()
export class RankingsController {
  constructor(private readonly queries: QueryBus) {}

  @Get('leaderboard')
  @Route('Everyone with a rated game, the highest first', {
    access,
    answer: pageOf(leaderboardRowSchema),
  })
  leaderboard(
    @Me() caller: Caller | null,
    @Query({ schema: leaderboardQuerySchema }) query: LeaderboardQuery,
  ): Promise<Page<LeaderboardRow>> {
    return this.queries.execute(new GetLeaderboard(audienceOf(caller), query));
  }

  @Get('leaderboard/export')
  @Route('The whole leaderboard as CSV', { access, answer: 'text/csv' })
  async export(
    @Me() caller: Caller | null,
    @Query({ schema: leaderboardExportSchema }) query: LeaderboardExport,
  ): Promise<Refusable<StreamableFile>> {
    return download(
      await this.queries.execute(new ExportLeaderboard(audienceOf(caller), query)),
      'text/csv; charset=utf-8',
      'leaderboard.csv',
    );
  }

  @Get('clubs')
  @Route('The clubs of rated players', { access, answer: pageOf(clubSchema) })
  clubs(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<Club>> {
    return this.queries.execute(new ListClubs(query));
  }

  @Get('records')
  @Route('The highest games and plays', { access, answer: recordsSchema })
  records(@Me() caller: Caller | null): Promise<Records> {
    return this.queries.execute(new GetRecords(audienceOf(caller)));
  }

  @Get('players/:id/statistics')
  @Route("A player's rank, scores, best words and rating history", {
    access,
    answer: playerStatisticsSchema,
  })
  statistics(@Id() id: string): Promise<Refusable<PlayerStatistics>> {
    return this.queries.execute(new GetPlayerStatistics(id));
  }

  @Get('players/:id/ratings')
  @Route("A player's title, initial rating and rating in each pool", {
    access,
    answer: playerRatingsSchema,
  })
  ratings(@Me() caller: Caller | null, @Id() id: string): Promise<Refusable<PlayerRatings>> {
    return this.queries.execute(new GetPlayerRatings(caller, id));
  }

  @Get('players/:id/rating-changes')
  @Route("Every change of a player's rating, newest first", {
    access,
    answer: pageOf(ratingChangeSchema),
  })
  ratingChanges(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<RatingChangeView>> {
    return this.queries.execute(new ListRatingChanges(audienceOf(caller), id, query));
  }

  @Get('games/:id/ratings')
  @Route("What a game did to its players' overall ratings", { access, answer: gameRatingsSchema })
  gameRatings(@Id() id: string): Promise<Refusable<GameRatings>> {
    return this.queries.execute(new GetGameRatings(id));
  }

  @Get('players/:id/head-to-head')
  @Route("A player's record against each opponent", { access, answer: pageOf(headToHeadSchema) })
  headToHead(
    @Me() caller: Caller | null,
    @Id() id: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<HeadToHead>> {
    return this.queries.execute(new ListHeadToHead(audienceOf(caller), id, query));
  }
}
