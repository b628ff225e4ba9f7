import type { Offer, Rematch } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

/** For what another person may answer at any moment. */
export const WAITING = { refetchInterval: 2_000 };

export const offers: List<Offer> = resource('/offers');

export const rematchOf = (id: string): Resource<Rematch> =>
  resource('/games/{id}/rematch', { path: { id } });
