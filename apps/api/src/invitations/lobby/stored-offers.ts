import type { Offer } from '@istaka/contracts';
import { MoreThan, Not, type EntityManager, type FindOperator } from 'typeorm';
import { takeLock } from '../../platform/index.js';
import { OfferEntity } from './offer.entity.js';

const LISTED_MS = 30_000;
/** A host who looks at another tab for a moment finds the offer again. */
const KEPT_MS = 5 * 60_000;

const within = (ms: number): FindOperator<Date> => MoreThan(new Date(Date.now() - ms));

/** For a `where`: the offers whose hosts are there. */
export const isListed = (): { seenAt: FindOperator<Date> } => ({ seenAt: within(LISTED_MS) });

/** For a `where`: those, and the offers whose hosts may yet come back. */
export const isKept = (): { seenAt: FindOperator<Date> } => ({ seenAt: within(KEPT_MS) });

/** One lock for all offers, since two hosts may each be accepting the other's. */
export function lockLobby(manager: EntityManager): Promise<void> {
  return takeLock(manager, 'lobby');
}

/** `rating` is null for a guest. */
export function barTo(offer: OfferEntity, rating: number | null): Offer['barredBy'] {
  const { rated, minRating, maxRating } = offer;
  if (rating === null) return rated || (minRating ?? maxRating) !== null ? 'guest-unrated' : null;
  const shown = Math.round(rating);
  const isInside = shown >= (minRating ?? -Infinity) && shown <= (maxRating ?? Infinity);
  return isInside ? null : 'outside-rating-range';
}

export async function deleteLeftOffers(manager: EntityManager): Promise<void> {
  await manager.delete(OfferEntity, { seenAt: Not(within(KEPT_MS)) });
}
