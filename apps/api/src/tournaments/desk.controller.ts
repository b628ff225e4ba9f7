import {
  judgementSchema,
  loggedLookUpSchema,
  lookUpSchema,
  pageOf,
  pageQuerySchema,
  slipReceiptSchema,
  slipSchema,
  type Judgement,
  type LoggedLookUp,
  type LookUp,
  type Page,
  type PageQuery,
  type Slip,
  type SlipReceipt,
} from '@istaka/contracts';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable } from '../platform/index.js';
import { ListLookUps } from './look-ups/list-look-ups.js';
import { LookUpWords } from './look-ups/look-up-words.js';
import { EnterSlip } from './rounds/enter-slip.js';

@Controller('tournaments/:id')
export class DeskController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('slips')
  @Route('Enter a result slip by entrant numbers', {
    access: 'account',
    answer: slipReceiptSchema,
    idempotent: true,
  })
  enterSlip(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: slipSchema }) slip: Slip,
  ): Promise<Refusable<SlipReceipt>> {
    return this.commands.execute(new EnterSlip(caller, id, slip));
  }

  @Post('look-ups')
  @Route("Judge challenged words by the tournament's lexicon, and log it", {
    access: 'account',
    answer: judgementSchema,
    idempotent: true,
  })
  lookUp(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: lookUpSchema }) request: LookUp,
  ): Promise<Refusable<Judgement>> {
    return this.commands.execute(new LookUpWords(caller, id, request));
  }

  @Get('look-ups')
  @Route('The logged look-ups, newest first, for the staff', {
    access: 'account',
    answer: pageOf(loggedLookUpSchema),
  })
  lookUps(
    @Me() caller: Caller,
    @Id() id: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Refusable<Page<LoggedLookUp>>> {
    return this.queries.execute(new ListLookUps(caller, id, query));
  }
}
