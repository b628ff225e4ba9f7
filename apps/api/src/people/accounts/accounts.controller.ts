import {
  accountSchema,
  newAccountSchema,
  pageOf,
  searchQuerySchema,
  setRolesSchema,
  setUpSchema,
  signUpSchema,
  suspensionSchema,
  type Account,
  type NewAccount,
  type Page,
  type SearchQuery,
  type SetRoles,
  type SetUp,
  type SignUp,
  type Suspension,
} from '@istaka/contracts';
import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Id,
  Key,
  Me,
  Route,
  type Caller,
  type Refusable,
  type RequestKey,
} from '../../platform/index.js';
import { AssignRoles } from './assign-roles.js';
import { CompleteSetUp } from './complete-set-up.js';
import { ListAccounts } from './list-accounts.js';
import { Register } from './register.js';
import { SuspendAccount } from './suspend-account.js';

const signingUp = {
  access: 'anyone',
  credentials: true,
  created: true,
  idempotent: true,
  answer: newAccountSchema,
} as const;

@Controller()
export class AccountsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('accounts')
  @Route('Sign up', signingUp)
  register(
    @Body({ schema: signUpSchema }) form: SignUp,
    @Key() key: RequestKey | null,
  ): Promise<Refusable<NewAccount>> {
    return this.commands.execute(new Register(form, key));
  }

  @Post('setup')
  @Route('Create the first admin, with the token printed at start', signingUp)
  setUp(
    @Body({ schema: setUpSchema }) form: SetUp,
    @Key() key: RequestKey | null,
  ): Promise<Refusable<NewAccount>> {
    return this.commands.execute(new CompleteSetUp(form, key));
  }

  @Get('accounts')
  @Route('List accounts', { access: ['admin'], answer: pageOf(accountSchema) })
  list(@Query({ schema: searchQuerySchema }) query: SearchQuery): Promise<Page<Account>> {
    return this.queries.execute(new ListAccounts(query));
  }

  @Put('accounts/:id/roles')
  @Route("Set an account's roles", { access: ['admin'], answer: accountSchema })
  setRoles(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: setRolesSchema }) { roles }: SetRoles,
  ): Promise<Refusable<Account>> {
    return this.commands.execute(new AssignRoles(caller, id, roles));
  }

  @Put('accounts/:id/suspension')
  @Route('Suspend an account, or lift that', { access: ['admin'], answer: accountSchema })
  suspend(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: suspensionSchema }) { suspended }: Suspension,
  ): Promise<Refusable<Account>> {
    return this.commands.execute(new SuspendAccount(caller, id, suspended));
  }
}
