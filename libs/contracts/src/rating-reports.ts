import { z } from 'zod';
import { flagSchema, idSchema, listOf } from './fields.js';
import { playerNumberSchema } from './players.js';
import { poolSchema } from './rating-rules.js';

export const csvQuerySchema = z.object({
  /** Of the headings. `tr` also writes semicolons and decimal commas. */
  language: z.enum(['en', 'tr']).default('en'),
});
export type CsvQuery = z.infer<typeof csvQuerySchema>;

export const ratingReportQuerySchema = z.object({
  /** The ratings of the event's pool, in place of the overall ones. */
  inPool: flagSchema.optional(),
});
export type RatingReportQuery = z.infer<typeof ratingReportQuerySchema>;

export const ratingReportExportSchema = ratingReportQuerySchema.extend(csvQuerySchema.shape);
export type RatingReportExport = z.infer<typeof ratingReportExportSchema>;

/** Over a player's rated games in one event. Every figure is unrounded. */
export const ratingReportRowSchema = z.object({
  playerId: idSchema,
  number: playerNumberSchema,
  displayName: z.string(),
  games: z.int(),
  /** A tie is half a point, and a larger table gives the share of opponents beaten. */
  points: z.number(),
  /** The points that the ratings before each game expected. */
  expected: z.number(),
  /** Before the first of the games. */
  oldRating: z.number(),
  /** After the last. */
  newRating: z.number(),
  /** By these games alone. It is `newRating − oldRating` if `otherGames` is 0. */
  change: z.number(),
  /** Rated games that the player had elsewhere, between the first and the last. */
  otherGames: z.int(),
  performance: z.number(),
});
export type RatingReportRow = z.infer<typeof ratingReportRowSchema>;

/** `GET /tournaments/:id/rating-report`, by anyone. It follows the results as they now stand. */
export const ratingReportSchema = z.object({
  rated: z.boolean(),
  /** The event's. */
  pool: poolSchema,
  /** Ratings are still being worked out, so the figures may be missing or about to change. */
  pending: z.boolean(),
  /** The best performance first. */
  players: listOf(ratingReportRowSchema),
});
export type RatingReport = z.infer<typeof ratingReportSchema>;
