'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { dropDoubleClicks } from './double-clicks.js';
import { isUnanswered } from './failure.js';

function createClient(): QueryClient {
  return new QueryClient({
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
}

export function QueryProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createClient);
  useEffect(() => dropDoubleClicks(), []);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
