import type { PoolChoice, RatingPolicies, Titles } from '@istaka/contracts';
import { resource, type Resource } from '../../api/resource.js';

export const policies: Resource<RatingPolicies> = resource('/rating-policies');

export const titles: Resource<Titles> = resource('/titles');

export const poolOfTournament = (id: string): Resource<PoolChoice> =>
  resource('/tournaments/{id}/pool', { path: { id } });

export const ABOUT_RATINGS = ['/players', '/leaderboard'] as const;
