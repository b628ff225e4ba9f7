import type { LikelyDouble, PlayerDetails } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

export const detailsOf = (id: string): Resource<PlayerDetails> =>
  resource('/players/{id}/details', { path: { id } });

export const likelyDoubles: List<LikelyDouble> = resource('/likely-doubles', {
  query: { limit: 20 },
});
