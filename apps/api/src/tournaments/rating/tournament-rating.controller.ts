import {
  entrantChoiceSchema,
  entryListPreviewSchema,
  entryListRatingsSchema,
  givenRatingsSchema,
  poolChoiceSchema,
  type EntrantChoice,
  type EntryListPreview,
  type EntryListRatings,
  type GivenRatings,
  type PoolChoice,
} from '@istaka/contracts';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable, type Refusal } from '../../platform/index.js';
import { ChooseTournamentPool } from './choose-tournament-pool.js';
import { GetTournamentPool } from './get-tournament-pool.js';
import { GiveInitialRatings } from './give-initial-ratings.js';
import { PreviewInitialRatings } from './preview-initial-ratings.js';

@Controller('tournaments/:id')
export class TournamentRatingController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('pool')
  @Route("The pool in which a tournament's games are rated", {
    access: 'anyone',
    answer: poolChoiceSchema,
  })
  pool(@Id() id: string): Promise<Refusable<PoolChoice>> {
    return this.queries.execute(new GetTournamentPool(id));
  }

  @Put('pool')
  @Route("Choose the pool of a tournament's games, as for a school event", { access: 'account' })
  choosePool(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: poolChoiceSchema }) choice: PoolChoice,
  ): Promise<Refusal | null> {
    return this.commands.execute(new ChooseTournamentPool(caller, id, choice));
  }

  @Post('initial-ratings/preview')
  @Route("The entry list's typed ratings, and whom they would move as initial ratings", {
    access: 'account',
    answer: entryListPreviewSchema,
    storesNothing: true,
  })
  preview(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: entrantChoiceSchema }) choice: EntrantChoice,
  ): Promise<Refusable<EntryListPreview>> {
    return this.queries.execute(new PreviewInitialRatings(caller, id, choice));
  }

  @Post('initial-ratings')
  @Route("Make the entry list's typed ratings the players' initial ratings", {
    access: 'account',
    answer: givenRatingsSchema,
    idempotent: true,
  })
  give(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: entryListRatingsSchema }) request: EntryListRatings,
  ): Promise<Refusable<GivenRatings>> {
    return this.commands.execute(new GiveInitialRatings(caller, id, request));
  }
}
