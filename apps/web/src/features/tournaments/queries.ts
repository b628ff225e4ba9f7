import type {
  Hall,
  ListedTournament,
  LoggedLookUp,
  Standings,
  StandingsQuery,
  Tournament,
  TournamentHistoryEntry,
  TournamentRound,
} from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

/** The tournament's public page. */
export const tournamentPath = (id: string): string => `/tournaments/${encodeURIComponent(id)}`;

export const tournaments = (
  query: { status?: Tournament['status']; mine?: boolean; limit?: number } = {},
): List<ListedTournament> => resource('/tournaments', { query });

/** Everything about a tournament lies below this, so it is what an action `refreshes`. */
export const tournamentById = (id: string): Resource<Tournament> =>
  resource('/tournaments/{id}', { path: { id } });

/** With `entrant`, only their table. */
export const roundOf = (
  id: string,
  division: number,
  round: number,
  entrant?: number,
): Resource<TournamentRound> =>
  resource('/tournaments/{id}/divisions/{division}/rounds/{round}', {
    path: { id, division, round },
    query: { entrant },
  });

export const standingsOf = (
  id: string,
  division: number,
  query: StandingsQuery,
): Resource<Standings> =>
  resource('/tournaments/{id}/divisions/{division}/standings', {
    path: { id, division },
    query,
  });

export const historyOf = (id: string): List<TournamentHistoryEntry> =>
  resource('/tournaments/{id}/history', { path: { id } });

export const lookUpsOf = (id: string): List<LoggedLookUp> =>
  resource('/tournaments/{id}/look-ups', { path: { id } });

export const hall: Resource<Hall> = resource('/hall');
