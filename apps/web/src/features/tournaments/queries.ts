import type {
  Hall,
  ListedTournament,
  LoggedLookUp,
  Standings,
  Tournament,
  TournamentHistoryEntry,
  TournamentRound,
} from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

/** Everything about a tournament lies below this path, so it is what an action `refreshes`. */
export const tournamentPath = (id: string): string => `/tournaments/${encodeURIComponent(id)}`;

export const roundPath = (id: string, division: number, round: number): string =>
  `${tournamentPath(id)}/divisions/${division}/rounds/${round}`;

export const tournaments = (
  params: { status?: Tournament['status']; mine?: boolean; limit?: number } = {},
): List<ListedTournament> => ({ path: '/tournaments', params });

export const tournamentById = (id: string): Resource<Tournament> => ({ path: tournamentPath(id) });

export const roundOf = (
  id: string,
  division: number,
  round: number,
): Resource<TournamentRound> => ({ path: roundPath(id, division, round) });

export const standingsOf = (
  id: string,
  division: number,
  afterRound?: number,
): Resource<Standings> => ({
  path: `${tournamentPath(id)}/divisions/${division}/standings`,
  params: { afterRound },
});

export const historyOf = (id: string): List<TournamentHistoryEntry> => ({
  path: `${tournamentPath(id)}/history`,
});

export const lookUpsOf = (id: string): List<LoggedLookUp> => ({
  path: `${tournamentPath(id)}/look-ups`,
});

export const hall: Resource<Hall> = { path: '/hall' };
