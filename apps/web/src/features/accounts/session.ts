import type { Account, CurrentSession } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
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

let isLeaving = false;

/** Loads a page afresh, so that nothing read as the last person stays in memory. */
export function startOverAt(path: string): void {
  isLeaving = true;
  location.assign(path);
}

/** Starts over when the login was ended elsewhere, or another tab logged in as somebody else. */
export function useSameVisitor(): void {
  const session = useSession();
  const visitor = session && (session.account?.playerId ?? null);
  const first = useRef(visitor);
  useEffect(() => {
    if (first.current === undefined) first.current = visitor;
    if (visitor !== first.current && !isLeaving) location.reload();
  }, [visitor]);
}

export function useLogOut(): UseMutationResult<unknown, Error, void> {
  return useAction((api) => api.delete('/sessions/current'), { onSuccess: () => startOverAt('/') });
}
