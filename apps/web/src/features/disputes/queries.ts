import type { Dispute, DisputesQuery } from '@istaka/contracts';
import { DISPUTE_KINDS, type DisputeKind } from '@istaka/rules';
import { resource, type List, type Resource } from '../../api/resource.js';

export const disputePath = (id: string): string => `/disputes/${encodeURIComponent(id)}`;

export const disputeById = (id: string): Resource<Dispute> =>
  resource('/disputes/{id}', { path: { id } });

export const disputes = (query: Partial<DisputesQuery>): List<Dispute> =>
  resource('/disputes', { query });

export const queue = disputes({ awaitsRuling: true, mine: true });

export const kindNamed = (name?: string): DisputeKind | undefined =>
  DISPUTE_KINDS.find((kind) => kind === name);

export const precedents = (word = '', kind?: string): List<Dispute> =>
  disputes({ public: true, kind: kindNamed(kind), word: word.trim().slice(0, 60) });

/** How often a page looks for news of a dispute that awaits its ruling. */
export const POLL_MS = 5_000;
