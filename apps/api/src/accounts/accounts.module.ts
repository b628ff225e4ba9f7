import { Module } from '@nestjs/common';
import { AccountsController } from './accounts.controller.js';
import { AssignRolesHandler } from './assign-roles.js';
import { ChangeOwnPasswordHandler } from './change-own-password.js';
import { CompleteSetUpHandler } from './complete-set-up.js';
import { DescribeSessionHandler } from './describe-session.js';
import { IssueResetLinkHandler } from './issue-reset-link.js';
import { ListAccountsHandler } from './list-accounts.js';
import { OpenSessionHandler } from './open-session.js';
import { PasswordsController } from './passwords.controller.js';
import { PrepareFirstAdminHandler } from './prepare-first-admin.js';
import { RegisterHandler } from './register.js';
import { SessionsController } from './sessions.controller.js';
import { Sessions } from './sessions.js';
import { SuspendAccountHandler } from './suspend-account.js';
import { UseResetLinkHandler } from './use-reset-link.js';

@Module({
  controllers: [AccountsController, PasswordsController, SessionsController],
  providers: [
    AssignRolesHandler,
    ChangeOwnPasswordHandler,
    CompleteSetUpHandler,
    DescribeSessionHandler,
    IssueResetLinkHandler,
    ListAccountsHandler,
    OpenSessionHandler,
    PrepareFirstAdminHandler,
    RegisterHandler,
    Sessions,
    SuspendAccountHandler,
    UseResetLinkHandler,
  ],
  exports: [Sessions],
})
export class AccountsModule {}
