import type { Role } from '@istaka/contracts';
import type { CommandScope } from '@istaka/event-store';
import type { RequestKey } from '../database/once.js';

/** The person behind a command or a query. */
export interface Caller {
  readonly playerId: string;
  readonly roles: readonly Role[];
  /** Only on a route that lets guests in. */
  readonly guest?: boolean;
  readonly idempotency?: RequestKey | null;
}

export function scopeOf(caller: Caller): CommandScope {
  return { actor: caller.playerId, idempotency: caller.idempotency };
}

/** For what the service does by itself. */
export const SERVICE: CommandScope = { actor: null };
