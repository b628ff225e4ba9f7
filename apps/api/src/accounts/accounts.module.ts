import { Module } from '@nestjs/common';
import { AccountsController } from './accounts.controller.js';
import { AssignRolesHandler } from './assign-roles.js';
import { CompleteSetUpHandler } from './complete-set-up.js';
import { ListAccountsHandler } from './list-accounts.js';
import { OpenSessionHandler } from './open-session.js';
import { PrepareFirstAdminHandler } from './prepare-first-admin.js';
import { RegisterHandler } from './register.js';
import { SessionsController } from './sessions.controller.js';
import { Sessions } from './sessions.js';

@Module({
  controllers: [AccountsController, SessionsController],
  providers: [
    AssignRolesHandler,
    CompleteSetUpHandler,
    ListAccountsHandler,
    OpenSessionHandler,
    PrepareFirstAdminHandler,
    RegisterHandler,
    Sessions,
  ],
  exports: [Sessions],
})
export class AccountsModule {}
