import type {
  Hall,
  ListedTournament,
  LoggedLookUp,
  PhoneSlip,
  Sanctions,
  SlipCodes,
  Standings,
  StandingsQuery,
  TableBroadcast,
  Tournament,
  TournamentHistoryEntry,
  TournamentRound,
} from '@istaka/contracts';
import { withParams } from '../../api/address.js';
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

export type TableAddress = Tournament['broadcasts'][number];

/** The values for the routes of one table. */
export type TableParams = TableAddress & { readonly id: string };

/** It names no round, so a screen that is left on it follows that table through the day. */
export const broadcastPath = (id: string, { division, table }: TableAddress): string =>
  withParams(`${tournamentPath(id)}/live`, { division, table });

export const broadcastOf = (path: TableParams): Resource<TableBroadcast> =>
  resource('/tournaments/{id}/divisions/{division}/rounds/{round}/tables/{table}/broadcast', {
    path,
  });

export const slipCodesOf = (id: string, division: number, round: number): Resource<SlipCodes> =>
  resource('/tournaments/{id}/divisions/{division}/rounds/{round}/slip-codes', {
    path: { id, division, round },
  });

export const phoneSlipOf = (id: string, code: string): Resource<PhoneSlip> =>
  resource('/tournaments/{id}/phone-slips/{code}', { path: { id, code } });

export const hall: Resource<Hall> = resource('/hall');

export const sanctionsOf = (id: string): Resource<Sanctions> =>
  resource('/tournaments/{id}/disqualifications', { path: { id } });
