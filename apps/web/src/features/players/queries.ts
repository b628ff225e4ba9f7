import type { Merge, Player } from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

export const playerById = (id: string): Resource<Player> => ({
  path: `/players/${encodeURIComponent(id)}`,
});

export const playersMatching = (search: string): List<Player> => ({
  path: '/players',
  params: { search, limit: 8 },
});

export const merges: List<Merge> = { path: '/merges' };
