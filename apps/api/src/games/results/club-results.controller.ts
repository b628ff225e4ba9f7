import {
  clubResultSchema,
  recordedResultSchema,
  type ClubResult,
  type RecordedResult,
} from '@istaka/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { OFFICIAL_ROLES } from '../../people/index.js';
import { Me, Route, type Caller, type Refusable } from '../../platform/index.js';
import { RecordClubResult } from './record-club-result.js';

@Controller()
export class ClubResultsController {
  constructor(private readonly commands: CommandBus) {}

  @Post('results')
  @Route('Enter the result of a game outside any tournament', {
    access: OFFICIAL_ROLES,
    answer: recordedResultSchema,
    idempotent: true,
    created: true,
  })
  record(
    @Me() caller: Caller,
    @Body({ schema: clubResultSchema }) request: ClubResult,
  ): Promise<Refusable<RecordedResult>> {
    return this.commands.execute(new RecordClubResult(caller, request));
  }
}
