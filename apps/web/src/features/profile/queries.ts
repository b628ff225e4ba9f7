import type {
  Claim,
  HeadToHead,
  PlayerRatings,
  PlayerStatistics,
  PlayersTournament,
  RatingChangeView,
} from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

export const statisticsOf = (id: string): Resource<PlayerStatistics> =>
  resource('/players/{id}/statistics', { path: { id } });

export const ratingsOf = (id: string): Resource<PlayerRatings> =>
  resource('/players/{id}/ratings', { path: { id } });

export const ratingChangesOf = (id: string, limit = 10): List<RatingChangeView> =>
  resource('/players/{id}/rating-changes', { path: { id }, query: { limit } });

export const headToHeadOf = (id: string): List<HeadToHead> =>
  resource('/players/{id}/head-to-head', { path: { id }, query: { limit: 20 } });

export const tournamentsOf = (id: string): List<PlayersTournament> =>
  resource('/players/{id}/tournaments', { path: { id }, query: { limit: 20 } });

export const openClaims: List<Claim> = resource('/claims', { query: { limit: 200 } });
