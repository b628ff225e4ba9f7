import {
  fairPlayQuerySchema,
  fairPlaySchema,
  type FairPlay,
  type FairPlayQuery,
} from '@istaka/contracts';
import { Controller, Get, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable, type Refusal } from '../../platform/index.js';
import { AskFairPlay } from './ask-fair-play.js';
import { GetFairPlay } from './get-fair-play.js';

@Controller('players/:id/fair-play')
export class FairPlayController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route('Evidence on fair play over a game, a tournament or a period, for a referee', {
    access: 'account',
    answer: fairPlaySchema,
  })
  get(
    @Me() caller: Caller,
    @Id() id: string,
    @Query({ schema: fairPlayQuerySchema }) query: FairPlayQuery,
  ): Promise<Refusable<FairPlay>> {
    return this.queries.execute(new GetFairPlay(caller, id, query));
  }

  @Put()
  @Route('Have the games measured that this evidence lacks', { access: 'account' })
  ask(
    @Me() caller: Caller,
    @Id() id: string,
    @Query({ schema: fairPlayQuerySchema }) query: FairPlayQuery,
  ): Promise<Refusal | null> {
    return this.commands.execute(new AskFairPlay(caller, id, query));
  }
}
