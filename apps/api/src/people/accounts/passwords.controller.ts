import {
  changePasswordSchema,
  resetLinkSchema,
  resetPasswordSchema,
  type ChangePassword,
  type ResetLink,
  type ResetPassword,
} from '@istaka/contracts';
import { Body, Controller, Post, Put, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { FastifyRequest } from 'fastify';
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
import { ChangeOwnPassword } from './change-own-password.js';
import { IssueResetLink } from './issue-reset-link.js';
import { UseResetLink } from './use-reset-link.js';

@Controller()
export class PasswordsController {
  constructor(private readonly commands: CommandBus) {}

  @Put('password')
  @Route('Change your password, and log out everywhere else', {
    access: 'account',
    credentials: true,
  })
  change(
    @Me() caller: Caller,
    @Body({ schema: changePasswordSchema }) form: ChangePassword,
    @Req() request: FastifyRequest,
  ): Promise<Refusal | null> {
    return this.commands.execute(new ChangeOwnPassword(caller, form, tokenOf(request) ?? ''));
  }

  @Post('accounts/:id/reset-link')
  @Route('A one-time link at which the owner sets a new password', {
    access: ['admin'],
    answer: resetLinkSchema,
    idempotent: true,
    secretAnswer: true,
  })
  issueLink(@Me() caller: Caller, @Id() id: string): Promise<Refusable<ResetLink>> {
    return this.commands.execute(new IssueResetLink(caller, id));
  }

  @Post('password-resets')
  @Route("Set a new password with a reset link's token", {
    access: 'anyone',
    credentials: true,
    idempotent: true,
  })
  reset(
    @Body({ schema: resetPasswordSchema }) form: ResetPassword,
    @Key() key: RequestKey | null,
  ): Promise<Refusal | null> {
    return this.commands.execute(new UseResetLink(form, key));
  }
}
