import { reviewPlayoffSchema, type ReviewPlayoff, type TournamentChange } from '@istaka/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Id, Me, Ordinal, Route, type Caller, type Refusable } from '../../platform/index.js';
import { ChangeTournament } from '../change-tournament.js';
import { CHANGES_TOURNAMENT } from '../routes.js';

@Controller('tournaments/:id/divisions/:division/playoff')
export class PlayoffController {
  constructor(private readonly commands: CommandBus) {}

  @Post('review')
  @Route('Keep or redraw a playoff whose results have changed, as the director', CHANGES_TOURNAMENT)
  review(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Body({ schema: reviewPlayoffSchema }) request: ReviewPlayoff,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(
      new ChangeTournament(caller, id, { type: 'review-playoff', ...request, division }),
    );
  }
}
