import type { Role } from '@istaka/contracts';
import type { CommandScope, Idempotency } from '@istaka/event-store';

/** The person behind a command or a query. */
export interface Caller {
  readonly playerId: string;
  readonly roles: readonly Role[];
  readonly idempotency?: Idempotency | null;
}

export const OFFICIAL_ROLES: readonly Role[] = ['referee', 'director', 'admin'];
export const DIRECTOR_ROLES: readonly Role[] = ['director', 'admin'];
export const REFEREE_ROLES: readonly Role[] = ['referee', 'admin'];

export function hasRole(caller: Caller | null, roles: readonly Role[]): boolean {
  return roles.some((role) => caller?.roles.includes(role));
}

export function scopeOf(caller: Caller): CommandScope {
  return { actor: caller.playerId, idempotency: caller.idempotency };
}

/** For what the service does by itself. */
export const SERVICE: CommandScope = { actor: null };
