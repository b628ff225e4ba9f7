// The frame of the officials' pages, and accounts, merges, keys, backups and the log.
export { Accounts } from './accounts.js';
export { AdminPage, titleOf } from './admin-page.js';
export { Backups } from './backups.js';
export { GuestSwitch } from './guest-switch.js';
export { Keys } from './keys.js';
export { OfficialsLog } from './log.js';
export { MergeForm, MergeList } from './merges.js';
export { MyTournaments } from './my-tournaments.js';
export { accounts, backups, myTournaments, officialsLog, signingKeys } from './queries.js';
export { SECTIONS, type Section } from './sections.js';
