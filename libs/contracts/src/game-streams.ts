import { z } from 'zod';
import { idSchema, listOf, timeSchema } from './fields.js';
import { gameSchema, replaySchema } from './games.js';

export const MAX_STREAMED_GAMES = 50;

export const gamesStreamQuerySchema = z.object({
  /** Game ids, with commas between them. */
  ids: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(z.array(idSchema).max(MAX_STREAMED_GAMES)),
});
export type GamesStreamQuery = z.infer<typeof gamesStreamQuerySchema>;

/** Turns the replay at version `since` into that of `game`: keep `kept` steps, and add `steps`. */
export const replayChangeSchema = replaySchema.omit({ names: true }).extend({
  since: z.int(),
  kept: z.int(),
});
export type ReplayChange = z.infer<typeof replayChangeSchema>;

/** The data of each event of `GET /games/:id/stream`, by its name. */
export const gameStreamEventsSchema = z.object({ time: timeSchema, game: gameSchema });
export type GameStreamEvents = z.infer<typeof gameStreamEventsSchema>;

/** The same for `GET /games/stream`. */
export const gamesStreamEventsSchema = z.object({
  /** Comes first: whose view this is, and those of the games that exist. */
  hello: z.object({ playerId: idSchema.nullable(), ids: listOf(idSchema) }),
  time: timeSchema,
  change: replayChangeSchema,
});
export type GamesStreamEvents = z.infer<typeof gamesStreamEventsSchema>;
