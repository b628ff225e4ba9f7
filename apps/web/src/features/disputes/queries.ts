import type { Dispute, DisputesQuery } from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

export const disputePath = (id: string): string => `/disputes/${encodeURIComponent(id)}`;

export const disputeById = (id: string): Resource<Dispute> => ({ path: disputePath(id) });

export const disputes = (query: Partial<DisputesQuery>): List<Dispute> => ({
  path: '/disputes',
  params: query,
});

export const queue = disputes({ awaitsRuling: true, mine: true });

export const precedents = (word = ''): List<Dispute> =>
  disputes({ kind: 'word', word: word.trim().slice(0, 60) });

/** How often a page looks for news of a dispute that awaits its ruling. */
export const POLL_MS = 5_000;
