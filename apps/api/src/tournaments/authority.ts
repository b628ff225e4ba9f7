import { tournamentStatus, type TournamentState } from '@istaka/tournament';
import { hasRole, type Caller } from '../platform/http/caller.js';

/** The role of director lets one create tournaments. It gives no say in anyone else's. */
export type Authority = (caller: Caller | null, state: TournamentState) => boolean;

export const directs: Authority = (caller, { director }) =>
  caller?.playerId === director || hasRole(caller, ['admin']);

export const keepsDesk: Authority = (caller, state) =>
  directs(caller, state) || state.staff.assistants.some((id) => id === caller?.playerId);

export const isOnStaff: Authority = (caller, state) =>
  keepsDesk(caller, state) || state.staff.referees.some((id) => id === caller?.playerId);

export const anyone: Authority = () => true;

/** Once play has begun, a late entry is for the desk to make. */
export function takesRegistrations(state: TournamentState): boolean {
  return state.rules.selfRegistration && tournamentStatus(state) === 'planned';
}
