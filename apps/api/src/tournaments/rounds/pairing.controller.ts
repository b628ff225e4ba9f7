import {
  draftRoundSchema,
  draftSchema,
  publishRoundSchema,
  seatingSchema,
  type DraftRound,
  type PublishRound,
  type RoundDraft,
  type RoundSeating,
  type TournamentChange,
} from '@istaka/contracts';
import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Ordinal, Route, type Caller, type Refusable } from '../../platform/index.js';
import { ChangeTournament } from '../change-tournament.js';
import { CHANGES_TOURNAMENT } from '../routes.js';
import { GetDraft } from './get-draft.js';
import { PairRound } from './pair-round.js';
import { PublishDraft } from './publish-draft.js';

@Controller('tournaments/:id/divisions/:division/rounds/:round')
export class PairingController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('draft')
  @Route('Pair the next round, as a draft', CHANGES_TOURNAMENT)
  pair(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Body({ schema: draftRoundSchema.prefault({}) }) wish: DraftRound,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new PairRound(caller, id, { ...wish, division, round }));
  }

  @Get('draft')
  @Route('The draft, with its warnings', { access: 'account', answer: draftSchema })
  draft(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
  ): Promise<Refusable<RoundDraft>> {
    return this.queries.execute(new GetDraft(caller, id, { division, round }));
  }

  @Put('draft')
  @Route('Seat the draft by hand', CHANGES_TOURNAMENT)
  edit(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Body({ schema: seatingSchema }) seating: RoundSeating,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(
      new ChangeTournament(caller, id, { type: 'edit-draft', ...seating, division, round }),
    );
  }

  @Delete('draft')
  @Route('Discard the draft', CHANGES_TOURNAMENT)
  discard(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(
      new ChangeTournament(caller, id, { type: 'discard-draft', division, round }),
    );
  }

  @Post('publication')
  @Route('Publish the draft; online, this creates its games', CHANGES_TOURNAMENT)
  publish(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
    @Body({ schema: publishRoundSchema.prefault({}) }) request: PublishRound,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(new PublishDraft(caller, id, { division, round }, request));
  }

  @Delete('publication')
  @Route('Take back the last round, while it has no result', CHANGES_TOURNAMENT)
  unpublish(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(
      new ChangeTournament(caller, id, { type: 'unpublish', division, round }),
    );
  }
}
