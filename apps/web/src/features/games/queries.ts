import type { Audit, Authority, GamesQuery, ListedGame, Replay } from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

export const gamePath = (id: string): string => `/games/${encodeURIComponent(id)}`;

export const replayOf = (id: string): Resource<Replay> => ({ path: `${gamePath(id)}/replay` });

export const authorityIn = (id: string): Resource<Authority> => ({
  path: `${gamePath(id)}/authority`,
});

export const games = (query: Partial<GamesQuery>): List<ListedGame> => ({
  path: '/games',
  params: { limit: 24, ...query },
});

/** Of a live game this is a logged look at the racks: never read it ahead. */
export const auditOfGame = (id: string): Resource<Audit> => ({ path: `${gamePath(id)}/audit` });
