import { AUTHENTICATOR, Feature } from '../platform/index.js';
import { AccountEntity } from './accounts/account.entity.js';
import { AccountsController } from './accounts/accounts.controller.js';
import { AssignRolesHandler } from './accounts/assign-roles.js';
import { ChangeOwnPasswordHandler } from './accounts/change-own-password.js';
import { CompleteSetUpHandler } from './accounts/complete-set-up.js';
import { DescribeSessionHandler } from './accounts/describe-session.js';
import { IssueResetLinkHandler } from './accounts/issue-reset-link.js';
import { ListAccountsHandler } from './accounts/list-accounts.js';
import { ListSessionsHandler } from './accounts/list-sessions.js';
import { OpenSessionHandler } from './accounts/open-session.js';
import { PasswordResetEntity } from './accounts/password-reset.entity.js';
import { PasswordsController } from './accounts/passwords.controller.js';
import { PrepareFirstAdminHandler } from './accounts/prepare-first-admin.js';
import { RegisterHandler } from './accounts/register.js';
import { RestoreAdminHandler } from './accounts/restore-admin.js';
import { RevokeSessionsHandler } from './accounts/revoke-sessions.js';
import { SessionWatch } from './accounts/session-watch.js';
import { SessionEntity } from './accounts/session.entity.js';
import { SessionsController } from './accounts/sessions.controller.js';
import { Sessions, deleteExpiredSessions } from './accounts/sessions.js';
import { SuspendAccountHandler } from './accounts/suspend-account.js';
import { UseResetLinkHandler } from './accounts/use-reset-link.js';
import { OneDecisionAClaim } from './migrations/one-decision-a-claim.js';
import { SharedPlayers } from './migrations/shared-players.js';
import { OfficialsLogController } from './officials-log/officials-log.controller.js';
import { OfficialsLogEntity } from './officials-log/officials-log.entity.js';
import { ReadOfficialsLogHandler } from './officials-log/read-officials-log.js';
import { ClaimPlayerHandler } from './players/claim-player.js';
import { ClaimDecisionEntity, ClaimEntity } from './players/claim.entity.js';
import { DecideOnClaimHandler } from './players/decide-on-claim.js';
import { ErasePlayerHandler } from './players/erase-player.js';
import { ForecastMergeHandler } from './players/forecast-merge.js';
import { IdentityController } from './players/identity.controller.js';
import { ListClaimsHandler } from './players/list-claims.js';
import { ListMergesHandler } from './players/list-merges.js';
import { MergePlayersHandler } from './players/merge-players.js';
import { Merger } from './players/merger.js';
import { MergesController } from './players/merges.controller.js';
import { MERGES_PROJECTION } from './players/merges.projection.js';
import { PlayerEntity } from './players/player.entity.js';
import { Roster } from './players/roster.js';
import { SharedPlayer } from './players/shared-player.view.js';
import { UndoMergeHandler } from './players/undo-merge.js';
import { PeopleSettings } from './settings.js';
import { StaffLookup } from './staff/staff-lookup.js';

@Feature({
  controllers: [
    AccountsController,
    IdentityController,
    MergesController,
    OfficialsLogController,
    PasswordsController,
    SessionsController,
  ],
  providers: [
    AssignRolesHandler,
    ChangeOwnPasswordHandler,
    ClaimPlayerHandler,
    CompleteSetUpHandler,
    DescribeSessionHandler,
    ErasePlayerHandler,
    ForecastMergeHandler,
    IssueResetLinkHandler,
    ListAccountsHandler,
    ListClaimsHandler,
    ListMergesHandler,
    ListSessionsHandler,
    MergePlayersHandler,
    Merger,
    OpenSessionHandler,
    PrepareFirstAdminHandler,
    ReadOfficialsLogHandler,
    RegisterHandler,
    RestoreAdminHandler,
    RevokeSessionsHandler,
    Roster,
    SessionWatch,
    Sessions,
    DecideOnClaimHandler,
    StaffLookup,
    SuspendAccountHandler,
    UndoMergeHandler,
    UseResetLinkHandler,
  ],
  exports: [Roster, SessionWatch, StaffLookup],
  tables: [
    PlayerEntity,
    AccountEntity,
    SessionEntity,
    PasswordResetEntity,
    ClaimEntity,
    ClaimDecisionEntity,
    OfficialsLogEntity,
  ],
  views: [SharedPlayer],
  migrations: [SharedPlayers, OneDecisionAClaim],
  projections: [MERGES_PROJECTION],
  cleanUps: [deleteExpiredSessions],
  adapters: [AUTHENTICATOR.adapter(Sessions)],
  settings: [PeopleSettings],
  pathsWithPublicIds: ['players'],
})
export class PeopleModule {}
