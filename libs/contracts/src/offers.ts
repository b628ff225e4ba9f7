import { z } from 'zod';
import { idSchema } from './fields.js';
import { clockSchema, settingsSchema } from './game-settings.js';
import { PROBLEM_CODES } from './problems.js';

const ratingBoundSchema = z.int().min(0).max(9999).nullable();

export const postOfferSchema = z
  .object({
    clock: clockSchema,
    rated: z.boolean().optional(),
    /** Of whoever accepts, rounded as the site shows it. Both bounds count as inside. */
    minRating: ratingBoundSchema.default(null),
    maxRating: ratingBoundSchema.default(null),
  })
  .refine(({ minRating, maxRating }) => (minRating ?? 0) <= (maxRating ?? Infinity), {
    path: ['maxRating'],
    message: 'Expected no less than minRating',
  });
export type PostOffer = z.infer<typeof postOfferSchema>;

/** A game of two that anyone in the lobby may take up. */
export const offerSchema = z.object({
  id: idSchema,
  /** A guest has no rating. */
  host: z.object({ playerId: idSchema, displayName: z.string(), rating: z.number().nullable() }),
  rated: z.boolean(),
  rules: settingsSchema,
  minRating: ratingBoundSchema,
  maxRating: ratingBoundSchema,
  /** Why the terms keep the caller out, if they do. A stranger is told what a guest would be. */
  barredBy: z.enum(PROBLEM_CODES).extract(['guest-unrated', 'outside-rating-range']).nullable(),
});
export type Offer = z.infer<typeof offerSchema>;

export const postedOfferSchema = z.object({ id: idSchema });
export type PostedOffer = z.infer<typeof postedOfferSchema>;
