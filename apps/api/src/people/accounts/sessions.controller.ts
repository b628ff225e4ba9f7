import {
  currentSessionSchema,
  logInSchema,
  ownSessionSchema,
  pageOf,
  pageQuerySchema,
  sessionSchema,
  type CurrentSession,
  type LogIn,
  type OwnSession,
  type Page,
  type PageQuery,
  type Session,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Body, Controller, Delete, Get, Post, Query, Req, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  Id,
  Key,
  Me,
  Route,
  tokenOf,
  type Caller,
  type Refusable,
  type Refusal,
  type RequestKey,
} from '../../platform/index.js';
import { DescribeSession } from './describe-session.js';
import { ListSessions } from './list-sessions.js';
import { OpenSession } from './open-session.js';
import { RevokeSessions } from './revoke-sessions.js';
import { clearSessionCookie, setSessionCookie } from './session-cookie.js';
import { Sessions } from './sessions.js';

@Controller('sessions')
export class SessionsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly sessions: Sessions,
  ) {}

  @Post()
  @Route('Log in', {
    access: 'anyone',
    credentials: true,
    created: true,
    idempotent: true,
    answer: sessionSchema,
  })
  async logIn(
    @Body({ schema: logInSchema }) form: LogIn,
    @Key() key: RequestKey | null,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Refusable<Session>> {
    const session = await this.commands.execute(new OpenSession(form, key));
    if (!isRefusal(session)) setSessionCookie(reply, session.token);
    return session;
  }

  @Get('current')
  @Route('Who is logged in, if anybody', {
    access: 'anyone',
    guests: true,
    answer: currentSessionSchema,
  })
  current(@Req() request: FastifyRequest): Promise<CurrentSession> {
    return this.queries.execute(new DescribeSession(request.account));
  }

  @Delete('current')
  @Route('Log out', { access: 'account', guests: true })
  async logOut(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    await this.sessions.close(tokenOf(request) ?? '');
    clearSessionCookie(reply);
  }

  @Get()
  @Route('Your logins, newest first', { access: 'account', answer: pageOf(ownSessionSchema) })
  list(
    @Me() caller: Caller,
    @Req() request: FastifyRequest,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<OwnSession>> {
    return this.queries.execute(new ListSessions(caller, tokenOf(request) ?? '', query));
  }

  @Delete(':id')
  @Route('End one of your logins', { access: 'account' })
  revoke(@Me() caller: Caller, @Id() id: string): Promise<Refusal | null> {
    return this.commands.execute(new RevokeSessions(caller, id));
  }

  @Delete()
  @Route('Log out everywhere', { access: 'account' })
  async logOutEverywhere(
    @Me() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<void> {
    await this.commands.execute(new RevokeSessions(caller));
    clearSessionCookie(reply);
  }
}
