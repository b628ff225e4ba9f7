// Running a tournament, for its director and staff.
export { ClubResultForm } from './club-result-form.js';
export { Desk } from './desk.js';
export { ImportTournament } from './import-tournament.js';
export { MyTournaments } from './my-tournaments.js';
export { NewTournament } from './new-tournament.js';
export { DESK_TABS, deskPath } from './paths.js';
export { RecentResults } from './recent-results.js';
