import { AUTHENTICATOR, Feature } from '../platform/index.js';
import { BACK_FILLS } from '../public-log/index.js';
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
import { ClaimPlayerHandler } from './claims/claim-player.js';
import { ClaimDecisionEntity, ClaimEntity } from './claims/claim.entity.js';
import { ClaimsController } from './claims/claims.controller.js';
import { DecideOnClaimHandler } from './claims/decide-on-claim.js';
import { ListClaimsHandler } from './claims/list-claims.js';
import { ErasePlayerHandler } from './erasure/erase-player.js';
import { ErasedNameEntity } from './erasure/erased-name.entity.js';
import { SetGuestAdmissionHandler } from './guests/admission.js';
import { AdmitGuestHandler } from './guests/admit-guest.js';
import { deleteDepartedGuests } from './guests/departed-guests.js';
import { GuestsController } from './guests/guests.controller.js';
import { DistinctPeopleEntity } from './merges/distinct-people.entity.js';
import { ForecastMergeHandler } from './merges/forecast-merge.js';
import { KeepApartHandler } from './merges/keep-apart.js';
import { ListLikelyDoublesHandler } from './merges/list-likely-doubles.js';
import { ListMergesHandler } from './merges/list-merges.js';
import { MergePlayersHandler } from './merges/merge-players.js';
import { Merger } from './merges/merger.js';
import { LOGGED_MERGES } from './merges/merges.aggregate.js';
import { MergesController } from './merges/merges.controller.js';
import { MERGES_PROJECTION } from './merges/merges.projection.js';
import { UndoMergeHandler } from './merges/undo-merge.js';
import { Guests } from './migrations/guests.js';
import { LoggedChanges } from './migrations/logged-changes.js';
import { OneDecisionAClaim } from './migrations/one-decision-a-claim.js';
import { RegisterOfPeople } from './migrations/register-of-people.js';
import { SharedPlayers } from './migrations/shared-players.js';
import { FormerNameEntity } from './names/former-name.entity.js';
import { ImportedNameEntity } from './names/imported-name.entity.js';
import { EARLIER_ACTIONS } from './officials-log/official-leaves.js';
import { OfficialsLogController } from './officials-log/officials-log.controller.js';
import { OfficialsLogEntity } from './officials-log/officials-log.entity.js';
import { ReadOfficialsLogHandler } from './officials-log/read-officials-log.js';
import { PlayerEntity } from './players/player.entity.js';
import { Roster } from './players/roster.js';
import { SharedPlayer } from './players/shared-player.view.js';
import { AddPlayerHandler } from './register/add-player.js';
import { ChangePlayerHandler } from './register/change-player.js';
import { GetDetailsHandler } from './register/get-details.js';
import { RegisterController } from './register/register.controller.js';
import { RenamePlayerHandler } from './register/rename-player.js';
import { PeopleSettings } from './settings.js';
import { StaffLookup } from './staff/staff-lookup.js';

@Feature({
  controllers: [
    AccountsController,
    ClaimsController,
    GuestsController,
    MergesController,
    OfficialsLogController,
    PasswordsController,
    RegisterController,
    SessionsController,
  ],
  providers: [
    AddPlayerHandler,
    AdmitGuestHandler,
    AssignRolesHandler,
    ChangeOwnPasswordHandler,
    ChangePlayerHandler,
    ClaimPlayerHandler,
    CompleteSetUpHandler,
    DescribeSessionHandler,
    ErasePlayerHandler,
    ForecastMergeHandler,
    GetDetailsHandler,
    IssueResetLinkHandler,
    KeepApartHandler,
    ListAccountsHandler,
    ListClaimsHandler,
    ListLikelyDoublesHandler,
    ListMergesHandler,
    ListSessionsHandler,
    MergePlayersHandler,
    Merger,
    OpenSessionHandler,
    PrepareFirstAdminHandler,
    ReadOfficialsLogHandler,
    RegisterHandler,
    RenamePlayerHandler,
    RestoreAdminHandler,
    RevokeSessionsHandler,
    Roster,
    SessionWatch,
    Sessions,
    SetGuestAdmissionHandler,
    DecideOnClaimHandler,
    StaffLookup,
    SuspendAccountHandler,
    UndoMergeHandler,
    UseResetLinkHandler,
  ],
  exports: [Roster, SessionWatch, StaffLookup],
  tables: [
    PlayerEntity,
    FormerNameEntity,
    ImportedNameEntity,
    ErasedNameEntity,
    DistinctPeopleEntity,
    AccountEntity,
    SessionEntity,
    PasswordResetEntity,
    ClaimEntity,
    ClaimDecisionEntity,
    OfficialsLogEntity,
  ],
  views: [SharedPlayer],
  migrations: [SharedPlayers, OneDecisionAClaim, RegisterOfPeople, LoggedChanges, Guests],
  projections: [MERGES_PROJECTION],
  reactions: [LOGGED_MERGES],
  cleanUps: [deleteExpiredSessions, deleteDepartedGuests],
  adapters: [
    AUTHENTICATOR.adapter(Sessions),
    LOGGED_MERGES.backFill,
    BACK_FILLS.adapter(EARLIER_ACTIONS),
  ],
  settings: [PeopleSettings],
  pathsWithPublicIds: ['players'],
})
export class PeopleModule {}
