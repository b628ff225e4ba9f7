// Entrants, rounds and standings.
export { ChangeTournament } from './change-tournament.js';
export { CreateTournament } from './create-tournament.js';
export { ChangeEntrants } from './entrants/change-entrants.js';
export { RegisterSelf } from './entrants/register-self.js';
export { gamesLeftUnrated } from './files/stored-games.js';
export { FinishTournament } from './finish-tournament.js';
export { GetRound } from './rounds/get-round.js';
export { PairRound } from './rounds/pair-round.js';
export { OPEN_DISPUTES, StoredTournaments } from './stored-tournaments.js';
export { TOURNAMENT } from './tournament.aggregate.js';
export { TournamentsModule } from './tournaments.module.js';
