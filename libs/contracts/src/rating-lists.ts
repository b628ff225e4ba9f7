import { z } from 'zod';
import {
  daySchema,
  expectedPreviewSchema,
  hashSchema,
  idSchema,
  listOf,
  newNameSchema,
  textSchema,
  timeSchema,
} from './fields.js';
import { pageQuerySchema } from './pages.js';
import { playerNumberSchema } from './players.js';
import { poolSchema } from './rating-rules.js';

export const listRulesSchema = z.object({
  /** The last day whose games count. A day in the future is refused (`future-date`). */
  asOf: daySchema,
  /** Null is every game. */
  pool: poolSchema.nullable().default(null),
  /** Rated games in that pool, up to `asOf`. */
  minimumGames: z.int().min(0).max(10_000).default(1),
  /** Only those who played in this many months up to `asOf`. Null is everyone. */
  activeMonths: z.int().min(1).max(1200).nullable().default(null),
});
export type RatingListRules = z.infer<typeof listRulesSchema>;

/** `POST /rating-lists`, by an admin. Refused with `results-pending` while results are changing in bulk. */
export const publishListSchema = listRulesSchema.extend({
  name: newNameSchema('label'),
  expectedVersion: expectedPreviewSchema,
});
export type PublishList = z.infer<typeof publishListSchema>;

export const listPublishedSchema = z.object({ id: idSchema });
export type PublishedList = z.infer<typeof listPublishedSchema>;

export const listLabelSchema = z.object({ id: idSchema, name: z.string(), asOf: daySchema });
export type ListLabel = z.infer<typeof listLabelSchema>;

/** `GET /rating-lists`, by anyone: a page of these, the latest day first. */
export const listedRatingListSchema = listLabelSchema.extend({
  rules: listRulesSchema.required(),
  players: z.int(),
  publishedAt: timeSchema,
});
export type ListedRatingList = z.infer<typeof listedRatingListSchema>;

export const ratingListSchema = listedRatingListSchema.extend({
  /** The list of the same pool with which its entries are compared. */
  earlier: listLabelSchema.nullable(),
  /** The entries follow from the first `size` leaves of that public log. */
  log: z.object({ origin: z.string(), size: z.int() }),
  /** The signed head of the list's stream, whose one event holds the rules and every figure. */
  head: z.object({
    stream: idSchema,
    version: z.int(),
    hash: hashSchema,
    keyId: z.string(),
    signature: z.string(),
  }),
});
export type RatingList = z.infer<typeof ratingListSchema>;

/** The id and the figures never change. The name, number and club are the person's today. */
export const listEntrySchema = z.object({
  rank: z.int(),
  /** As published, whatever has been merged since. */
  playerId: idSchema,
  number: playerNumberSchema,
  displayName: z.string(),
  club: z.string().nullable(),
  /** Unrounded. */
  rating: z.number(),
  games: z.int(),
  /** On the earlier list. Null for a player who was not on it. */
  earlierRating: z.number().nullable(),
  /** The part of the change since then that corrects the time up to the earlier list's day. */
  correction: z.number().nullable(),
});
export type ListEntry = z.infer<typeof listEntrySchema>;

/** `GET /rating-lists/:id/printout`, by anyone: every entry, with the names that the public sees. */
export const wholeListSchema = z.object({ asOf: daySchema, entries: listOf(listEntrySchema) });
export type WholeList = z.infer<typeof wholeListSchema>;

export const listEntriesQuerySchema = pageQuerySchema.extend({
  search: textSchema(80).optional(),
});
export type ListEntriesQuery = z.infer<typeof listEntriesQuerySchema>;

/** `POST /rating-lists/preview`, by an admin, with the rules. */
export const listPreviewSchema = z.object({
  version: z.string(),
  players: z.int(),
  earlier: listLabelSchema.nullable(),
  /** How many entries have a correction of half a point or more. */
  corrected: z.int(),
  /** The first entries, and those with the largest corrections. */
  entries: listOf(listEntrySchema),
});
export type ListPreview = z.infer<typeof listPreviewSchema>;

/** `GET /tournaments/:id/seeding`, by anyone. */
export const seedingFromListSchema = z.object({
  list: listLabelSchema.nullable(),
  /**
   * The entrants who do not simply have the list's rating. `merged` has that of a record with which
   * they were merged. `outdated` was merged after entering: saving the settings reads the list again.
   */
  exceptions: listOf(
    z.object({ entrant: z.int(), reason: z.enum(['not-listed', 'typed', 'merged', 'outdated']) }),
  ),
});
export type SeedingFromList = z.infer<typeof seedingFromListSchema>;
