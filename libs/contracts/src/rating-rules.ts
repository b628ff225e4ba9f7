import { POOLS } from '@istaka/rating';
import { z } from 'zod';
import { ratingMoveSchema } from './disputes.js';
import {
  daySchema,
  expectedPreviewSchema,
  idSchema,
  listOf,
  nameSchema,
  namesSchema,
  textSchema,
  timeSchema,
} from './fields.js';

export const MAX_RATING = 9999;
export const MAX_K = 1000;
export const MAX_GAMES_NEEDED = 10_000;
export const MAX_TITLES = 20;

export const poolSchema = z.enum(POOLS);
const ratingSchema = z.number().positive().max(MAX_RATING);
const kSchema = z.number().positive().max(MAX_K);
const gamesSchema = z.int().min(0).max(MAX_GAMES_NEEDED);
const reasonSchema = textSchema(500);

export const datedPolicySchema = z.object({
  /** The first day whose games it rates. Null is from the beginning. */
  from: z.string().nullable(),
  initial: z.number(),
  provisionalK: z.number(),
  establishedK: z.number(),
  /** How many of a player's rated games use the provisional K. */
  provisionalGames: z.int(),
});
export type DatedPolicyView = z.infer<typeof datedPolicySchema>;

export const ratingPoliciesSchema = z.object({
  /** Earliest first. Each holds until the next begins. */
  items: listOf(datedPolicySchema.extend({ inForce: z.boolean() })),
  next: z.null(),
});
export type RatingPolicies = z.infer<typeof ratingPoliciesSchema>;

/** It replaces the policies that were to begin on its day or later. */
export const newPolicySchema = z.object({
  from: daySchema.nullable(),
  initial: ratingSchema,
  provisionalK: kSchema,
  establishedK: kSchema,
  provisionalGames: gamesSchema,
  expectedVersion: expectedPreviewSchema,
});
export type NewPolicy = z.infer<typeof newPolicySchema>;

const movesShape = {
  /** Of the overall rating: the 50 who move most. */
  ratings: listOf(ratingMoveSchema),
  ratingsMoved: z.int(),
  names: namesSchema,
  version: z.string(),
};

export const policyPreviewSchema = z.object({ replaced: listOf(datedPolicySchema), ...movesShape });
export type PolicyPreview = z.infer<typeof policyPreviewSchema>;

export const newInitialRatingSchema = z.object({
  /** Null takes it back. */
  rating: ratingSchema.nullable(),
  reason: reasonSchema,
});
export type NewInitialRating = z.infer<typeof newInitialRatingSchema>;

export const entrantChoiceSchema = z.object({
  /** Left out, those who have no initial rating and no rated game before the tournament. */
  entrants: z.array(z.int().positive()).max(10_000).optional(),
});
export type EntrantChoice = z.infer<typeof entrantChoiceSchema>;

export const entryListRatingsSchema = entrantChoiceSchema.extend({
  reason: reasonSchema,
  expectedVersion: expectedPreviewSchema,
});
export type EntryListRatings = z.infer<typeof entryListRatingsSchema>;

export const entryListPreviewSchema = z.object({
  /** Everyone whose rating was typed. */
  entrants: listOf(
    z.object({
      number: z.int(),
      playerId: idSchema,
      rating: z.number(),
      /** The one that they have now. */
      initialRating: z.number().nullable(),
      /** Rated games before the tournament's first day, which would be rated again too. */
      earlierGames: z.int(),
      /** The caller, who cannot be chosen. */
      own: z.boolean(),
      chosen: z.boolean(),
    }),
  ),
  ...movesShape,
});
export type EntryListPreview = z.infer<typeof entryListPreviewSchema>;

export const givenRatingsSchema = z.object({ given: z.int() });
export type GivenRatings = z.infer<typeof givenRatingsSchema>;

/** Of a tournament's or an import's games. Null goes by how each was played. */
export const poolChoiceSchema = z.object({ pool: poolSchema.nullable() });
export type PoolChoice = z.infer<typeof poolChoiceSchema>;

export const titleSchema = z.object({
  name: nameSchema.max(30),
  /** It is reached as soon as the player's rating rounds to it. */
  rating: z.int().positive().max(MAX_RATING),
  minimumGames: gamesSchema,
  /** Null is the overall rating. */
  pool: poolSchema.nullable(),
});
export type Title = z.infer<typeof titleSchema>;

export const titlesSchema = z.object({
  /** They are stored by rating, the highest first. A player bears the first that they meet. */
  titles: z.array(titleSchema).max(MAX_TITLES),
});
export type Titles = z.infer<typeof titlesSchema>;

export const playerRatingsSchema = z.object({
  title: z.string().nullable(),
  /** Those in which they have a rated game. */
  pools: listOf(z.object({ pool: poolSchema, rating: z.number(), games: z.int(), rank: z.int() })),
  initial: z
    .object({
      rating: z.number(),
      givenAt: timeSchema,
      /** Only for officials and the player, and null once it is erased. */
      reason: z.string().nullable(),
    })
    .nullable(),
});
export type PlayerRatings = z.infer<typeof playerRatingsSchema>;
