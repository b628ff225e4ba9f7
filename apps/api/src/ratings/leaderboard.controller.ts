import {
  leaderboardRowSchema,
  pageOf,
  pageQuerySchema,
  type LeaderboardRow,
  type Page,
  type PageQuery,
} from '@istaka/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Route } from '../http/route.js';
import { GetLeaderboard } from './get-leaderboard.js';

@Controller('leaderboard')
export class LeaderboardController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Route('Everyone with a rated game, the highest first', {
    access: 'anyone',
    answer: pageOf(leaderboardRowSchema),
  })
  get(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<LeaderboardRow>> {
    return this.queries.execute(new GetLeaderboard(query));
  }
}
