import type { Club, LeaderboardQuery, LeaderboardRow, Records } from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

export const leaderboard = (query: Partial<LeaderboardQuery>): List<LeaderboardRow> => ({
  path: '/leaderboard',
  params: { limit: 50, ...query },
});

export const clubs: List<Club> = { path: '/clubs', params: { limit: 200 } };

export const records: Resource<Records> = { path: '/records' };
