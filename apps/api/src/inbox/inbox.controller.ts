import { inboxSchema, markReadSchema, type Inbox, type MarkRead } from '@istaka/contracts';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Me, Route, type Caller, type Refusal } from '../platform/index.js';
import { GetInbox } from './get-inbox.js';
import { MarkInboxRead } from './mark-inbox-read.js';

@Controller('inbox')
export class InboxController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route(
    'Your invitations, disputes, rulings, appeals, disqualifications, corrected ratings and decided claims',
    {
      access: 'account',
      guests: true,
      answer: inboxSchema,
    },
  )
  get(@Me() caller: Caller): Promise<Inbox> {
    return this.queries.execute(new GetInbox(caller));
  }

  @Post('read')
  @Route('Mark your notices as read', { access: 'account', guests: true, idempotent: true })
  markRead(
    @Me() caller: Caller,
    @Body({ schema: markReadSchema }) { until }: MarkRead,
  ): Promise<Refusal | null> {
    return this.commands.execute(new MarkInboxRead(caller, until));
  }
}
