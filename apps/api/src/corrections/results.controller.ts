import {
  amendmentSchema,
  gameSchema,
  previewAmendmentSchema,
  reassignedSchema,
  reassignmentSchema,
  rulingPreviewSchema,
  type Amendment,
  type Game,
  type PreviewAmendment,
  type Reassigned,
  type Reassignment,
  type RulingPreview,
} from '@istaka/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable } from '../platform/index.js';
import { AmendResult } from './amend-result.js';
import { ReassignGame } from './reassign-game.js';
import { SetGameApart } from './set-game-apart.js';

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

  @Post('games/:id/reassignment')
  @Route('Move a game to the person who played it, as an official of the game', {
    access: 'account',
    answer: reassignedSchema,
    idempotent: true,
  })
  reassign(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: reassignmentSchema }) request: Reassignment,
  ): Promise<Refusable<Reassigned>> {
    return this.commands.execute(new ReassignGame(caller, id, request));
  }

  @Post('games/:id/separation')
  @Route('Count a game that was taken for a copy, as an official of the game', {
    access: 'account',
    answer: gameSchema,
    idempotent: true,
  })
  setApart(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Game>> {
    return this.commands.execute(new SetGameApart(caller, id));
  }
}
