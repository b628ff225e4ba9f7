import {
  disqualificationPreviewSchema,
  disqualificationSchema,
  previewDisqualificationSchema,
  reinstatementSchema,
  sanctionsSchema,
  type DisqualificationPreview,
  type DisqualificationRequest,
  type DisqualificationTerms,
  type PreviewDisqualification,
  type ReinstatementRequest,
  type Sanctions,
  type TournamentChange,
} from '@istaka/contracts';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Ordinal, Route, type Caller, type Refusable } from '../../platform/index.js';
import { CHANGES_TOURNAMENT } from '../routes.js';
import { DisqualifyEntrant } from './disqualify-entrant.js';
import { ForecastDisqualification } from './forecast-disqualification.js';
import { ListSanctions } from './list-sanctions.js';

const PREVIEW = {
  access: 'account',
  storesNothing: true,
  answer: disqualificationPreviewSchema,
} as const;

function termsOf({
  games,
  rated = games === 'stand',
}: PreviewDisqualification): DisqualificationTerms {
  return { games, rated };
}

@Controller('tournaments/:id')
export class DisqualificationController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('disqualifications')
  @Route("The disqualifications with their reasons, for the tournament's staff", {
    access: 'account',
    answer: sanctionsSchema,
  })
  list(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Sanctions>> {
    return this.queries.execute(new ListSanctions(caller, id));
  }

  @Post('entrants/:number/disqualification/preview')
  @Route('What a disqualification would do to standings and ratings', PREVIEW)
  preview(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('number') entrant: number,
    @Body({ schema: previewDisqualificationSchema }) request: PreviewDisqualification,
  ): Promise<Refusable<DisqualificationPreview>> {
    const target = { id, entrant, terms: termsOf(request) };
    return this.queries.execute(new ForecastDisqualification(caller, target));
  }

  @Post('entrants/:number/disqualification')
  @Route('Disqualify an entrant, or change the terms, as the director', CHANGES_TOURNAMENT)
  disqualify(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('number') entrant: number,
    @Body({ schema: disqualificationSchema }) request: DisqualificationRequest,
  ): Promise<Refusable<TournamentChange>> {
    const target = { id, entrant, terms: termsOf(request) };
    return this.commands.execute(new DisqualifyEntrant(caller, target, request));
  }

  @Post('entrants/:number/reinstatement/preview')
  @Route('What undoing a disqualification would do', PREVIEW)
  previewUndoing(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('number') entrant: number,
  ): Promise<Refusable<DisqualificationPreview>> {
    return this.queries.execute(new ForecastDisqualification(caller, { id, entrant, terms: null }));
  }

  @Post('entrants/:number/reinstatement')
  @Route('Undo a disqualification, as the director', CHANGES_TOURNAMENT)
  undo(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('number') entrant: number,
    @Body({ schema: reinstatementSchema }) request: ReinstatementRequest,
  ): Promise<Refusable<TournamentChange>> {
    return this.commands.execute(
      new DisqualifyEntrant(caller, { id, entrant, terms: null }, request),
    );
  }
}
