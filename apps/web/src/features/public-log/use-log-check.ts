import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { LogCheck, LogQuestion } from './check-log.js';

const WHILE_WAITING_MS = 5000;

/** Checks the log in this browser, and against the last checkpoint that this browser saw. */
export function useLogCheck(question: LogQuestion): UseQueryResult<LogCheck> {
  return useQuery({
    queryKey: ['log check', question],
    queryFn: async () => (await import('./check-log.js')).checkLog(question),
    refetchInterval: ({ state }) => state.data?.entry === null && WHILE_WAITING_MS,
  });
}
