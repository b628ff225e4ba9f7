import type {
  Claim,
  HeadToHead,
  PlayerStatistics,
  PlayersTournament,
  RatingChangeView,
} from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

export const statisticsOf = (id: string): Resource<PlayerStatistics> => ({
  path: `/players/${id}/statistics`,
});

export const ratingChangesOf = (id: string): List<RatingChangeView> => ({
  path: `/players/${id}/rating-changes`,
  params: { limit: 10 },
});

export const headToHeadOf = (id: string): List<HeadToHead> => ({
  path: `/players/${id}/head-to-head`,
  params: { limit: 20 },
});

export const tournamentsOf = (id: string): List<PlayersTournament> => ({
  path: `/players/${id}/tournaments`,
  params: { limit: 20 },
});

export const openClaims: List<Claim> = { path: '/claims', params: { limit: 200 } };
