import { Module } from '@nestjs/common';
import { AccountsController } from './accounts/accounts.controller.js';
import { AssignRolesHandler } from './accounts/assign-roles.js';
import { ChangeOwnPasswordHandler } from './accounts/change-own-password.js';
import { CompleteSetUpHandler } from './accounts/complete-set-up.js';
import { DescribeSessionHandler } from './accounts/describe-session.js';
import { IssueResetLinkHandler } from './accounts/issue-reset-link.js';
import { ListAccountsHandler } from './accounts/list-accounts.js';
import { ListSessionsHandler } from './accounts/list-sessions.js';
import { OpenSessionHandler } from './accounts/open-session.js';
import { PasswordsController } from './accounts/passwords.controller.js';
import { PrepareFirstAdminHandler } from './accounts/prepare-first-admin.js';
import { RegisterHandler } from './accounts/register.js';
import { RevokeSessionsHandler } from './accounts/revoke-sessions.js';
import { SessionStreams } from './accounts/session-streams.js';
import { SessionsController } from './accounts/sessions.controller.js';
import { Sessions } from './accounts/sessions.js';
import { SuspendAccountHandler } from './accounts/suspend-account.js';
import { UseResetLinkHandler } from './accounts/use-reset-link.js';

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
