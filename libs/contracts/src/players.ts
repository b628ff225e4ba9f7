import { z } from 'zod';
import { idSchema, textSchema } from './fields.js';
import { pageQuerySchema } from './pages.js';

/** Seat this player in a game to play the bot. */
export const BOT_PLAYER_ID = '00000000-0000-4000-8000-000000000b07';

export const playerSchema = z.object({
  playerId: idSchema,
  displayName: z.string(),
  club: z.string().nullable(),
  /** Unrounded. */
  rating: z.number(),
  /** Rated games. */
  games: z.int(),
  hasAccount: z.boolean(),
});
export type Player = z.infer<typeof playerSchema>;

export const searchQuerySchema = pageQuerySchema.extend({ search: textSchema(80).optional() });
export type SearchQuery = z.infer<typeof searchQuerySchema>;

export const leaderboardRowSchema = playerSchema
  .omit({ hasAccount: true, club: true })
  .extend({ rank: z.int() });
export type LeaderboardRow = z.infer<typeof leaderboardRowSchema>;
