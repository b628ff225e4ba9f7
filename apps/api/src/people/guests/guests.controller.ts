import {
  guestAdmissionSchema,
  newAccountSchema,
  newGuestSchema,
  sessionSchema,
  signUpSchema,
  type GuestAdmission,
  type NewAccount,
  type Session,
  type SignUp,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Body, Controller, Post, Put, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import {
  Key,
  Me,
  Route,
  type Caller,
  type Refusable,
  type RequestKey,
} from '../../platform/index.js';
import { Register } from '../accounts/register.js';
import { setSessionCookie } from '../accounts/session-cookie.js';
import { SetGuestAdmission } from './admission.js';
import { AdmitGuest } from './admit-guest.js';

@Controller('guests')
export class GuestsController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @Route('Become a guest, to play without signing up', {
    access: 'anyone',
    ignoresLogin: true,
    makesGuest: true,
    secretAnswer: true,
    created: true,
    idempotent: true,
    answer: sessionSchema,
  })
  async admit(
    @Body({ schema: newGuestSchema }) _nonce: unknown,
    @Key() key: RequestKey | null,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Refusable<Session>> {
    const session = await this.commands.execute(new AdmitGuest(key));
    if (!isRefusal(session)) setSessionCookie(reply, session.token);
    return session;
  }

  @Post('current/account')
  @Route('Sign up as the guest that you are, keeping your games and your session', {
    access: 'account',
    guests: true,
    credentials: true,
    created: true,
    idempotent: true,
    answer: newAccountSchema,
  })
  signUp(
    @Me() caller: Caller,
    @Body({ schema: signUpSchema }) form: SignUp,
  ): Promise<Refusable<NewAccount>> {
    return this.commands.execute(new Register(form, caller.idempotency, caller.playerId));
  }

  @Put('admission')
  @Route('Let guests play, or switch them off', { access: ['admin'], answer: guestAdmissionSchema })
  setAdmission(
    @Me() caller: Caller,
    @Body({ schema: guestAdmissionSchema }) { allowed }: GuestAdmission,
  ): Promise<GuestAdmission> {
    return this.commands.execute(new SetGuestAdmission(caller, allowed));
  }
}
