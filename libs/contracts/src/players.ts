import { z } from 'zod';
import { expectedPreviewSchema, flagSchema, idSchema, textSchema, timeSchema } from './fields.js';
import { pageQuerySchema } from './pages.js';

export { BOT_PLAYER_ID } from '@istaka/rules';

/** Short, public and never reused. It tells namesakes apart, and is written as #12. */
export const playerNumberSchema = z.int();

export const playerSchema = z.object({
  playerId: idSchema,
  number: playerNumberSchema,
  displayName: z.string(),
  /** The public sees initials and the number in place of the name, and no city. */
  masked: z.boolean(),
  erased: z.boolean(),
  club: z.string().nullable(),
  city: z.string().nullable(),
  /** Unrounded. */
  rating: z.number(),
  /** Rated games. */
  games: z.int(),
  hasAccount: z.boolean(),
  /** Only for a guest, whom no search or list of players finds. */
  guest: z.literal(true).optional(),
});
export type Player = z.infer<typeof playerSchema>;

export const previewMergeSchema = z.object({
  /** The player who remains, and takes over the other's games. */
  into: idSchema,
});
export type PreviewMerge = z.infer<typeof previewMergeSchema>;

export const mergePlayerSchema = previewMergeSchema.extend({
  expectedVersion: expectedPreviewSchema,
});
export type MergePlayer = z.infer<typeof mergePlayerSchema>;

export const mergedPlayerSchema = playerSchema.omit({ rating: true }).extend({
  /** Finished games, rated or not. */
  games: z.int(),
  tournaments: z.int(),
});
export type MergedPlayer = z.infer<typeof mergedPlayerSchema>;

export const mergePreviewSchema = z.object({
  player: mergedPlayerSchema,
  into: mergedPlayerSchema,
  version: z.string(),
});
export type MergePreview = z.infer<typeof mergePreviewSchema>;

/** A merge that stands, and so can be undone. */
export const mergeSchema = z.object({
  playerId: idSchema,
  number: playerNumberSchema,
  displayName: z.string(),
  into: idSchema,
  intoNumber: playerNumberSchema,
  intoName: z.string(),
  by: idSchema.nullable(),
  time: timeSchema,
});
export type Merge = z.infer<typeof mergeSchema>;

/** Two players who may be one person. `one` was stored first. */
export const likelyDoubleSchema = z.object({
  code: z.enum(['same-name', 'similar-name']),
  one: mergedPlayerSchema,
  other: mergedPlayerSchema,
});
export type LikelyDouble = z.infer<typeof likelyDoubleSchema>;

export const searchQuerySchema = pageQuerySchema.extend({ search: textSchema(80).optional() });
export type SearchQuery = z.infer<typeof searchQuerySchema>;

export const playersQuerySchema = searchQuerySchema.extend({
  /** For an official: also those whose name is one slip of the finger from `search`. */
  similar: flagSchema.optional(),
});
export type PlayersQuery = z.infer<typeof playersQuerySchema>;
