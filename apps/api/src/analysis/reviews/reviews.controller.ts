import {
  askBestPlaySchema,
  askedBestPlaySchema,
  bestPlaySchema,
  hashSchema,
  reviewSchema,
  turnAnalysisSchema,
  type AskBestPlay as BestPlayRequest,
  type AskedBestPlay,
  type BestPlay,
  type Review,
  type TurnAnalysis,
} from '@istaka/contracts';
import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Id,
  Me,
  Ordinal,
  Route,
  type Caller,
  type Refusable,
  type Refusal,
} from '../../platform/index.js';
import { AskBestPlay } from './ask-best-play.js';
import { AskReview } from './ask-review.js';
import { GetBestPlay } from './get-best-play.js';
import { GetReview, GetTurnAnalysis } from './get-review.js';

@Controller()
export class ReviewsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('games/:id/review')
  @Route("The engine's review of a finished game", { access: 'anyone', answer: reviewSchema })
  review(@Id() id: string): Promise<Refusable<Review>> {
    return this.queries.execute(new GetReview(id));
  }

  @Put('games/:id/review')
  @Route('Ask for the review of a finished game', { access: 'account' })
  askReview(@Me() caller: Caller, @Id() id: string): Promise<Refusal | null> {
    return this.commands.execute(new AskReview(caller, id, null));
  }

  @Get('games/:id/review/turns/:turn')
  @Route("One turn's win chances, or with an empty bag its solution", {
    access: 'anyone',
    answer: turnAnalysisSchema,
  })
  turn(@Id() id: string, @Ordinal('turn') turn: number): Promise<Refusable<TurnAnalysis>> {
    return this.queries.execute(new GetTurnAnalysis(id, turn));
  }

  @Put('games/:id/review/turns/:turn')
  @Route("Ask for one turn's win chances or solution", { access: 'account' })
  askTurn(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('turn') turn: number,
  ): Promise<Refusal | null> {
    return this.commands.execute(new AskReview(caller, id, turn));
  }

  @Put('disputes/:id/best-play')
  @Route('Ask who would win the endgame with best play, under a ruling that is not yet made', {
    access: 'account',
    answer: askedBestPlaySchema,
  })
  askBestPlay(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: askBestPlaySchema }) request: BestPlayRequest,
  ): Promise<Refusable<AskedBestPlay>> {
    return this.commands.execute(new AskBestPlay(caller, id, request));
  }

  @Get('disputes/:id/best-play/:hash')
  @Route('The result with best play, for a referee', { access: 'account', answer: bestPlaySchema })
  bestPlay(
    @Me() caller: Caller,
    @Id() id: string,
    @Param('hash', { schema: hashSchema }) key: string,
  ): Promise<Refusable<BestPlay>> {
    return this.queries.execute(new GetBestPlay(caller, id, key));
  }
}
