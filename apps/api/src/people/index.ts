// Who someone is, and what they may do.
export { PeopleModule } from './people.module.js';
export {
  ON_ERASURE,
  ON_MERGE,
  OPPONENTS,
  RESULTS_HELD,
  STAFF_LISTS,
  TOURNAMENTS_ENTERED,
} from './ports.js';
export { PeopleSettings } from './settings.js';

// Accounts
export {
  accountIds,
  findAccount,
  hasAccounts,
  markNoticesRead,
  noticesReadUntil,
} from './accounts/accounts.js';
export { createAccount } from './accounts/create-account.js';
export { PrepareFirstAdmin } from './accounts/prepare-first-admin.js';
export { RestoreAdmin } from './accounts/restore-admin.js';
export { SessionWatch } from './accounts/session-watch.js';

// Players
export { aliasesAmong, aliasesInto, idsOfPerson, renamedPlayers } from './players/aliases.js';
export { claimDecisionsOf } from './players/claim-decisions.js';
export { MERGES_PROJECTION } from './players/merges.projection.js';
export { isSameName, peopleNamed, searchPatterns } from './players/names.js';
export { refusalOfNewName } from './players/new-names.js';
export { playerRow } from './players/player-rows.js';
export { profilesBy, profilesDigest, searchProfiles, type Profile } from './players/profiles.js';
export { Roster, namesAmong } from './players/roster.js';
export { SharedPlayer } from './players/shared-player.view.js';

// Staff
export { logOnceAMinute, officialsLogRow } from './officials-log/officials-log.js';
export {
  DIRECTOR_ROLES,
  OFFICIAL_ROLES,
  isStaff,
  type Duty,
  type TournamentStaff,
} from './staff/duties.js';
export { ratedAsAsked } from './staff/rated-games.js';
export { StaffLookup } from './staff/staff-lookup.js';
