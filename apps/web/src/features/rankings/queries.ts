import type { Club, LeaderboardQuery, LeaderboardRow, Records } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

export const leaderboard = (query: Partial<LeaderboardQuery>): List<LeaderboardRow> =>
  resource('/leaderboard', { query: { limit: 50, ...query } });

export const clubs: List<Club> = resource('/clubs', { query: { limit: 200 } });

export const records: Resource<Records> = resource('/records');
