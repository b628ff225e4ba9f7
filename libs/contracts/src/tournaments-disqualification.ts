import { z } from 'zod';
import { rulingPreviewSchema } from './disputes.js';
import { idSchema, listOf, namesSchema, textSchema, timeSchema } from './fields.js';
import { disqualificationTermsSchema, ordinalSchema } from './tournaments-entrants.js';

const { games, rated } = disqualificationTermsSchema.shape;

export const previewDisqualificationSchema = z.object({
  games: games.default('stand'),
  /** Left out, games that stand are rated and forfeited ones are not. */
  rated: rated.optional(),
});
export type PreviewDisqualification = z.infer<typeof previewDisqualificationSchema>;

export const reinstatementSchema = z.object({
  /** For the player and the tournament's staff. */
  reason: textSchema(2000),
  /** The preview's `version`. If the effect would now be another, the answer is 409 with a fresh preview. */
  expectedVersion: z.string().max(64).optional(),
});
export type ReinstatementRequest = z.infer<typeof reinstatementSchema>;

export const disqualificationSchema = previewDisqualificationSchema.extend(
  reinstatementSchema.shape,
);
export type DisqualificationRequest = z.infer<typeof disqualificationSchema>;

export const disqualificationPreviewSchema = rulingPreviewSchema
  .pick({ ratings: true, ratingsMoved: true, standings: true, playoffQuestions: true, names: true })
  .extend({
    version: z.string(),
    /** The tables that have no result yet, which the entrant forfeits. Any game there is voided. */
    forfeits: listOf(z.object({ round: ordinalSchema, table: ordinalSchema })),
  });
export type DisqualificationPreview = z.infer<typeof disqualificationPreviewSchema>;

/** A tournament's disqualifications, oldest first. One without terms undid the one before. */
export const sanctionsSchema = z.object({
  items: listOf(
    z.object({
      entrant: ordinalSchema,
      terms: disqualificationTermsSchema.nullable(),
      reason: z.string().nullable(),
      by: idSchema.nullable(),
      time: timeSchema,
    }),
  ),
  names: namesSchema,
});
export type Sanctions = z.infer<typeof sanctionsSchema>;
