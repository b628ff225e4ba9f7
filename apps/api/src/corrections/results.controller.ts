import {
  amendmentSchema,
  clubResultSchema,
  gameSchema,
  previewAmendmentSchema,
  rulingPreviewSchema,
  type Amendment,
  type ClubResult,
  type Game,
  type PreviewAmendment,
  type RulingPreview,
} from '@istaka/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { OFFICIAL_ROLES, type Caller } from '../platform/http/caller.js';
import { Id, Me } from '../platform/http/parameters.js';
import { Route } from '../platform/http/route.js';
import type { Refusable } from '../platform/refusal.js';
import { AmendResult } from './amend-result.js';
import { RecordClubResult } from '../games/results/record-club-result.js';

@Controller()
export class ResultsController {
  constructor(private readonly commands: CommandBus) {}

  @Post('results')
  @Route('Enter the result of a game outside any tournament', {
    access: OFFICIAL_ROLES,
    answer: gameSchema,
    idempotent: true,
    created: true,
  })
  record(
    @Me() caller: Caller,
    @Body({ schema: clubResultSchema }) request: ClubResult,
  ): Promise<Refusable<Game>> {
    return this.commands.execute(new RecordClubResult(caller, request));
  }

  @Post('games/:id/amendment/preview')
  @Route('What an amendment would change; nothing is stored', {
    access: 'account',
    answer: rulingPreviewSchema,
  })
  preview(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: previewAmendmentSchema }) request: PreviewAmendment,
  ): Promise<Refusable<RulingPreview>> {
    return this.commands.execute(new AmendResult(caller, id, request));
  }

  @Post('games/:id/amendment')
  @Route('Mend a result that was typed wrongly, as an official of the game', {
    access: 'account',
    answer: rulingPreviewSchema,
    idempotent: true,
  })
  amend(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: amendmentSchema }) request: Amendment,
  ): Promise<Refusable<RulingPreview>> {
    return this.commands.execute(new AmendResult(caller, id, request));
  }
}
