// Entrants, rounds and standings.
export { ChangeTournament } from './change-tournament.js';
export { CreateTournament } from './create-tournament.js';
export { sanctionsOfPerson } from './disqualification/stored-sanctions.js';
export { divisionEffects, type DivisionEffects, type Situation } from './division-effects.js';
export { ChangeEntrants } from './entrants/change-entrants.js';
export { RegisterSelf } from './entrants/register-self.js';
export { gamesLeftUnrated } from './files/stored-games.js';
export { FinishTournament } from './finish-tournament.js';
export { wholeStandings } from './get-standings.js';
export { ListTournaments } from './list-tournaments.js';
export { tournamentsFitting, upcomingTournaments } from './public-listings.js';
export { GetRound } from './rounds/get-round.js';
export { PairRound } from './rounds/pair-round.js';
export { OPEN_DISPUTES, type OpenDispute, StoredTournaments } from './stored-tournaments.js';
export { OPEN_DISPUTES_DIGEST } from './tournament-marks.js';
export {
  TournamentSnapshots,
  audienceAt,
  type TournamentSnapshot,
} from './tournament-snapshots.js';
export { TOURNAMENT } from './tournament.aggregate.js';
export { TournamentsModule } from './tournaments.module.js';
