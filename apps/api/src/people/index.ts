// Who someone is, and what they may do.
export { PeopleModule } from './people.module.js';
export {
  ENTRY_KEEPER,
  ON_ERASURE,
  ON_MERGE,
  ON_RENAME,
  OPPONENTS,
  RESULTS_HELD,
  STAFF_LISTS,
  TOURNAMENTS_ENTERED,
  type UndoneMerge,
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
export { areGuestsAllowed } from './guests/admission.js';

// Players
export { claimDecisionsOf } from './claims/claim-decisions.js';
export { eraseAgain, erasedPlayerIds } from './erasure/erase.js';
export { MERGES_PROJECTION } from './merges/merges.projection.js';
export { aliasesAmong, aliasesInto, idsOfPerson, renamedPlayers } from './players/aliases.js';
export {
  audienceOf,
  distinctNames,
  nameColumnFor,
  nameFor,
  personView,
  type Audience,
} from './players/masks.js';
export { changedPlayerRows, maskRows, playerRow, type Details } from './players/player-rows.js';
export { profilesBy, profilesDigest, type Profile } from './players/profiles.js';
export { Roster, namesAmong } from './players/roster.js';
export { SharedPlayer } from './players/shared-player.view.js';
export { removalIfUnused } from './players/unused-players.js';
export { birthYearsOf } from './register/birth-years.js';

// Whom a name means
export {
  choicesInDoubt,
  erasedNameWarning,
  importedNameRow,
  matchImportedNames,
  type ImportedName,
} from './names/imported-names.js';
export { isSameName, peopleNamed, whoAmong } from './names/names.js';
export { refusalOfNewName } from './names/new-names.js';
export { readSearch, searchProfiles } from './names/search.js';
export { peopleNamedAlike, similarNameWarning } from './names/similar-people.js';

// Staff
export { changesOf } from './officials-log/logged-changes.js';
export { logOnceAMinute, officialsLogRows, subjectsOf } from './officials-log/officials-log.js';
export {
  DIRECTOR_ROLES,
  OFFICIAL_ROLES,
  isStaff,
  type Duty,
  type TournamentStaff,
} from './staff/duties.js';
export { ratedAsAsked } from './staff/rated-games.js';
export { StaffLookup } from './staff/staff-lookup.js';
