import {
  phoneSlipSchema,
  sendResultSchema,
  sendingReceiptSchema,
  slipCodesSchema,
  type PhoneSlip,
  type SendResult,
  type SendingReceipt,
  type SlipCodes,
} from '@istaka/contracts';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Id,
  Key,
  Me,
  Ordinal,
  Route,
  type Caller,
  type Refusable,
  type RequestKey,
} from '../../platform/index.js';
import { GetPhoneSlip } from './get-phone-slip.js';
import { ListSlipCodes } from './list-slip-codes.js';
import { SendPhoneResult } from './send-phone-result.js';

@Controller('tournaments/:id')
export class PhoneSlipsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('divisions/:division/rounds/:round/slip-codes')
  @Route("The codes to print on a round's slips, for the desk", {
    access: 'account',
    answer: slipCodesSchema,
  })
  codes(
    @Me() caller: Caller,
    @Id() id: string,
    @Ordinal('division') division: number,
    @Ordinal('round') round: number,
  ): Promise<Refusable<SlipCodes>> {
    return this.queries.execute(new ListSlipCodes(caller, id, { division, round }));
  }

  @Get('phone-slips/:code')
  @Route("The table of a slip's code, and what its players have sent", {
    access: 'anyone',
    answer: phoneSlipSchema,
  })
  slip(@Id() id: string, @Param('code') code: string): Promise<Refusable<PhoneSlip>> {
    return this.queries.execute(new GetPhoneSlip(id, code));
  }

  @Post('phone-slips/:code')
  @Route('Send or confirm a result, as the player whose code it is', {
    access: 'anyone',
    answer: sendingReceiptSchema,
    idempotent: true,
  })
  send(
    @Key() key: RequestKey | null,
    @Id() id: string,
    @Param('code') code: string,
    @Body({ schema: sendResultSchema }) request: SendResult,
  ): Promise<Refusable<SendingReceipt>> {
    return this.commands.execute(new SendPhoneResult(key, id, code, request));
  }
}
