import { Module } from '@nestjs/common';
import { AccountsController } from './accounts.controller.js';
import { AssignRolesHandler } from './assign-roles.js';
import { ChangeOwnPasswordHandler } from './change-own-password.js';
import { CompleteSetUpHandler } from './complete-set-up.js';
import { DescribeSessionHandler } from './describe-session.js';
import { IssueResetLinkHandler } from './issue-reset-link.js';
import { ListAccountsHandler } from './list-accounts.js';
import { ListSessionsHandler } from './list-sessions.js';
import { OpenSessionHandler } from './open-session.js';
import { PasswordsController } from './passwords.controller.js';
import { PrepareFirstAdminHandler } from './prepare-first-admin.js';
import { RegisterHandler } from './register.js';
import { RevokeSessionsHandler } from './revoke-sessions.js';
import { SessionStreams } from './session-streams.js';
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
    ListSessionsHandler,
    OpenSessionHandler,
    PrepareFirstAdminHandler,
    RegisterHandler,
    RevokeSessionsHandler,
    SessionStreams,
    Sessions,
    SuspendAccountHandler,
    UseResetLinkHandler,
  ],
  exports: [SessionStreams, Sessions],
})
export class AccountsModule {}
