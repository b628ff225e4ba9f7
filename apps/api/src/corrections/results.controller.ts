import {
  amendmentSchema,
  previewAmendmentSchema,
  rulingPreviewSchema,
  type Amendment,
  type PreviewAmendment,
  type RulingPreview,
} from '@istaka/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable } from '../platform/index.js';
import { AmendResult } from './amend-result.js';

@Controller()
export class ResultsController {
  constructor(private readonly commands: CommandBus) {}

  @Post('games/:id/amendment/preview')
  @Route('What an amendment would change; nothing is stored', {
    access: 'account',
    answer: rulingPreviewSchema,
    storesNothing: true,
  })
  preview(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: previewAmendmentSchema }) request: PreviewAmendment,
  ): Promise<Refusable<RulingPreview>> {
    return this.commands.execute(new AmendResult(caller, id, request));
  }

  @Post('games/:id/amendment')
  @Route('Correct a result that was typed wrongly, as an official of the game', {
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
