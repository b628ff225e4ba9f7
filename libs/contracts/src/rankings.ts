import { z } from 'zod';
import { daySchema, flagSchema, idSchema, listOf, namesSchema, textSchema } from './fields.js';
import { pageQuerySchema } from './pages.js';
import { playerNumberSchema } from './players.js';
import { poolSchema } from './rating-rules.js';

/** With fewer rated games than this, a rating is marked as provisional. */
export const ESTABLISHED_GAMES = 10;

export const leaderboardFilterSchema = z.object({
  /** Rates that pool's games alone. Left out, all rated games count together. */
  pool: poolSchema.optional(),
  /** The ranking at the end of this day, by the results as they now stand. */
  asOf: daySchema.optional(),
  /** Only players with a rated game in the year before. */
  active: flagSchema.optional(),
  established: flagSchema.optional(),
  club: textSchema(80).optional(),
  /** Finds players and leaves their ranks as they are. The other filters rank among those left. */
  search: textSchema(80).optional(),
});
export type LeaderboardFilter = z.infer<typeof leaderboardFilterSchema>;

export const leaderboardQuerySchema = pageQuerySchema.extend(leaderboardFilterSchema.shape);
export type LeaderboardQuery = z.infer<typeof leaderboardQuerySchema>;

export const leaderboardExportSchema = leaderboardFilterSchema.extend({
  /** Of the headings. `tr` also writes semicolons and decimal commas. */
  language: z.enum(['en', 'tr']).default('en'),
});
export type LeaderboardExport = z.infer<typeof leaderboardExportSchema>;

export const leaderboardRowSchema = z.object({
  rank: z.int(),
  playerId: idSchema,
  number: playerNumberSchema,
  displayName: z.string(),
  club: z.string().nullable(),
  /** Today's, in any pool and for any day. */
  title: z.string().nullable(),
  /** Unrounded. */
  rating: z.number(),
  /** Rated games. */
  games: z.int(),
  provisional: z.boolean(),
  /** The change over the player's last ten rated games. */
  recentChange: z.number(),
  /** From 0 to 1. A tie is half a win, and a larger table counts by the share of opponents beaten. */
  winRate: z.number(),
  lastPlayedOn: z.string(),
});
export type LeaderboardRow = z.infer<typeof leaderboardRowSchema>;

export const clubSchema = z.object({ club: z.string(), players: z.int() });
export type Club = z.infer<typeof clubSchema>;

/** `after` is `before + k × (actual − expected) / (seats − 1)`. */
export const ratingChangeSchema = z.object({
  gameId: idSchema,
  playedOn: z.string(),
  before: z.number(),
  after: z.number(),
  k: z.number(),
  expected: z.number(),
  actual: z.number(),
  /** The player's rated games, this one included. */
  games: z.int(),
  /** Everyone at the table, each with the rating that they brought to it. */
  seats: listOf(
    z.object({ playerId: idSchema, score: z.int(), place: z.int(), before: z.number() }),
  ),
  names: namesSchema,
});
export type RatingChangeView = z.infer<typeof ratingChangeSchema>;

export const gameRatingsSchema = z.object({
  /** Ratings are being worked out, so the changes may be missing or about to change. */
  pending: z.boolean(),
  /** In the order of the seats, and unrounded. Empty unless the game has been rated. */
  changes: listOf(z.object({ playerId: idSchema, before: z.number(), after: z.number() })),
});
export type GameRatings = z.infer<typeof gameRatingsSchema>;

/** Over all of a player's results, rated or not. */
export const headToHeadSchema = z.object({
  playerId: idSchema,
  number: playerNumberSchema,
  displayName: z.string(),
  wins: z.int(),
  ties: z.int(),
  losses: z.int(),
  spread: z.int(),
});
export type HeadToHead = z.infer<typeof headToHeadSchema>;

const featSchema = z.object({ gameId: idSchema, playedOn: z.string(), score: z.int() });
const playSchema = featSchema.extend({ word: z.string(), turn: z.int() });
const holder = { playerId: idSchema, displayName: z.string() };

export const playerStatisticsSchema = z.object({
  /** Null without a rated game. */
  rank: z.int().nullable(),
  winRate: z.number().nullable(),
  /** Finished games, rated or not. */
  results: z.int(),
  averageScore: z.number().nullable(),
  bestGames: listOf(featSchema),
  /** The best play of each of the games in which the player's best was highest. */
  bestPlays: listOf(playSchema),
  /** The rating at the end of each day played, oldest first. */
  history: listOf(z.object({ day: z.string(), rating: z.number() })),
});
export type PlayerStatistics = z.infer<typeof playerStatisticsSchema>;

/** The top ten of rated games. */
export const recordPlaySchema = playSchema.extend(holder);

export const recordsSchema = z.object({
  games: listOf(featSchema.extend(holder)),
  plays: listOf(recordPlaySchema),
});
export type Records = z.infer<typeof recordsSchema>;
