'use client';

import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { keepFocus } from '../ui/keep-focus.js';
import { dropDoubleClicks } from './double-clicks.js';
import { failureOf, isUnanswered } from './failure.js';
import { keyOfSubtree } from './query-options.js';

function createClient(): QueryClient {
  // The login may have been ended from elsewhere.
  const onError = (error: Error): void => {
    if (failureOf(error).code !== 'unauthenticated') return;
    void client.invalidateQueries({ queryKey: keyOfSubtree('/sessions/current') });
  };
  const client = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // A hall's network has no internet, which some browsers report as being offline.
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        staleTime: 10_000,
        retry: (failures, error) => failures < 2 && isUnanswered(error),
      },
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}

export function QueryProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createClient);
  useEffect(() => dropDoubleClicks(), []);
  useEffect(() => keepFocus(), []);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
