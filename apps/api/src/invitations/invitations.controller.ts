import {
  createInvitationSchema,
  invitationSchema,
  openTableSchema,
  pageOf,
  pageQuerySchema,
  type CreateInvitation,
  type Invitation,
  type OpenTable,
  type Page,
  type PageQuery,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable } from '../platform/index.js';
import { AcceptInvitation } from './accept-invitation.js';
import { GetInvitation } from './get-invitation.js';
import { Invite } from './invite.js';
import { LeaveInvitation } from './leave-invitation.js';
import { ListOpenInvitations } from './list-open-invitations.js';

const answer = invitationSchema;

@Controller('invitations')
export class InvitationsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Route('Invite whoever has the link to a game', {
    access: 'account',
    created: true,
    idempotent: true,
    answer,
  })
  async invite(
    @Me() caller: Caller,
    @Body({ schema: createInvitationSchema }) request: CreateInvitation,
  ): Promise<Refusable<Invitation>> {
    const id = await this.commands.execute(new Invite(caller, request));
    return isRefusal(id) ? id : this.get(id);
  }

  @Get()
  @Route('The invitations in which you are waiting for others', {
    access: 'account',
    guests: true,
    answer: pageOf(openTableSchema),
  })
  list(
    @Me() caller: Caller,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<OpenTable>> {
    return this.queries.execute(new ListOpenInvitations(caller, query));
  }

  @Get(':id')
  @Route('An invitation, and its game once every seat is taken', { access: 'anyone', answer })
  get(@Id() id: string): Promise<Refusable<Invitation>> {
    return this.queries.execute(new GetInvitation(id));
  }

  @Post(':id/acceptance')
  @Route('Accept an invitation', { access: 'account', guests: true, idempotent: true, answer })
  async accept(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Invitation>> {
    return (await this.commands.execute(new AcceptInvitation(caller, id))) ?? this.get(id);
  }

  @Delete(':id/acceptance')
  @Route('Leave an invitation that is not full, which closes it if you are its host', {
    access: 'account',
    guests: true,
    answer,
  })
  async leave(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Invitation>> {
    return (await this.commands.execute(new LeaveInvitation(caller, id))) ?? this.get(id);
  }
}
