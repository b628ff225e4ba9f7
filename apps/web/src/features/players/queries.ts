import type { Merge, Player } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

export const playerById = (id: string): Resource<Player> =>
  resource('/players/{id}', { path: { id } });

export const playersMatching = (search: string): List<Player> =>
  resource('/players', { query: { search, limit: 8 } });

export const merges: List<Merge> = resource('/merges');

/** What a merge, a renaming or a mask changes. */
export const ABOUT_PEOPLE = [
  merges,
  '/likely-doubles',
  '/players',
  '/leaderboard',
  '/games',
  '/tournaments',
] as const;

export const playersNamedLike = (search: string): List<Player> =>
  resource('/players', { query: { search, similar: true, limit: 8 } });
