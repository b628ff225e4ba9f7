import type { Account, CurrentSession } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useAction, useResource } from '../../api/hooks.js';
import { currentSession } from './queries.js';

/** Undefined while the API has not said who the visitor is. */
export function useSession(): CurrentSession | undefined {
  return useResource(currentSession).data;
}

/** Who is logged in, in a client component. */
export function useAccount(): Account | null {
  return useSession()?.account ?? null;
}

/** Loads a page afresh, so that nothing read as the last person stays in memory. */
export function startOverAt(path: string): void {
  location.assign(path);
}

export function useLogOut(): UseMutationResult<unknown, Error, void> {
  return useAction((api) => api.delete('/sessions/current'), { onSuccess: () => startOverAt('/') });
}
