import type { LeaderboardRow, Player } from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

export const playerById = (id: string): Resource<Player> => ({
  path: `/players/${encodeURIComponent(id)}`,
});

export const playersMatching = (search: string): List<Player> => ({
  path: '/players',
  params: { search, limit: 8 },
});

export const leaderboard = (limit = 50): List<LeaderboardRow> => ({
  path: '/leaderboard',
  params: { limit },
});
