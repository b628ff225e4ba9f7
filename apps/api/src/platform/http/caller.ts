import type { Role } from '@istaka/contracts';
import type { CommandScope, Precondition } from '@istaka/event-store';
import type { RequestKey } from '../database/once.js';

/** The person behind a command or a query. */
export interface Caller {
  readonly playerId: string;
  readonly roles: readonly Role[];
  /** Only on a route that lets guests in. */
  readonly guest?: boolean;
  readonly idempotency?: RequestKey | null;
  /** Only on a route that presumes the login: that it still holds. */
  readonly precondition?: Precondition | null;
}

export function scopeOf({ playerId, idempotency, precondition }: Caller): CommandScope {
  return { actor: playerId, idempotency, precondition };
}

/** For what the service does by itself. */
export const SERVICE: CommandScope = { actor: null };
