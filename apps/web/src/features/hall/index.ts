// A tournament as its players and the public see it.
export { useShown, useStandings } from './context.js';
export { CrossTable } from './cross-table.js';
export { EntrantLink } from './entrant-link.js';
export { Entrants } from './entrants.js';
export { Framed, WithTournament } from './framed.js';
export { History } from './history.js';
export { LookUp } from './look-up.js';
export { Paper } from './paper.js';
export { PlayerCard } from './player-card.js';
export { PrintView } from './print.js';
export { Projector } from './projector.js';
export { Rounds } from './rounds.js';
export { Rules } from './rules.js';
export { HALL_MESSAGES, loadView, titled } from './server-view.js';
export { StandingsTable } from './standings-table.js';
export { StandingsTab } from './standings.js';
export { TournamentList } from './tournament-list.js';
export { useFigures } from './use-figures.js';
