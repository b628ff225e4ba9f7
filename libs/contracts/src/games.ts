import { receiptSchema } from '@istaka/record';
import {
  BOT_LEVELS,
  END_REASONS,
  GAME_KINDS,
  GAME_STATUSES,
  ORIGIN_KINDS,
  SCORELESS_MOVES,
  STOP_REASONS,
  TILE_SET_IDS,
  VOID_REASONS,
} from '@istaka/rules';
import { z } from 'zod';
import {
  flagSchema,
  hashSchema,
  idSchema,
  letterSchema,
  listOf,
  namesSchema,
  squareSchema,
  tileSchema,
  timeSchema,
} from './fields.js';
import { rulesChoiceSchema, settingsSchema } from './game-settings.js';
import { pageQuerySchema } from './pages.js';
import { rulesTypeSchema } from './rules-types.js';

export const createGameSchema = z.object({
  players: z.array(idSchema).min(2).max(4),
  rated: z.boolean().optional(),
  rules: rulesChoiceSchema.optional(),
  /** A lexicon version. Left out, it is the installation's current one. */
  lexicon: hashSchema.optional(),
  /** Only where the bot is one of the players. Left out, it is `greedy`. */
  botLevel: z.enum(BOT_LEVELS).optional(),
  /** No clock runs until everyone has opened the dealt game or moved, as after an invitation. */
  awaitsOpening: z.boolean().optional(),
});
export type CreateGame = z.infer<typeof createGameSchema>;

export const joinGameSchema = z.object({ entropy: hashSchema });
export type JoinGame = z.infer<typeof joinGameSchema>;

// More tiles than a rack holds is against the rules, not malformed, so this only bounds the work.
const MAX_TILES = 225;
export const versionedSchema = z.object({ expectedVersion: z.int().min(0) });
export type Versioned = z.infer<typeof versionedSchema>;

export const moveSchema = z.discriminatedUnion('type', [
  versionedSchema.extend({
    type: z.literal('place'),
    tiles: z
      .array(
        z.object({ square: squareSchema, letter: letterSchema, blank: z.boolean().default(false) }),
      )
      .max(MAX_TILES),
  }),
  versionedSchema.extend({
    type: z.literal('exchange'),
    tiles: z.array(tileSchema).max(MAX_TILES),
  }),
  versionedSchema.extend({
    type: z.literal('challenge'),
    words: z.array(z.string().max(60)).max(16).optional(),
  }),
  versionedSchema.extend({ type: z.literal('pass') }),
  versionedSchema.extend({ type: z.literal('resign') }),
]);
export type MoveRequest = z.infer<typeof moveSchema>;

export const setClockSchema = z.object({ running: z.boolean() });
export type SetClock = z.infer<typeof setClockSchema>;

const publicSeatSchema = z.object({
  playerId: idSchema,
  score: z.int(),
  rackCount: z.int(),
  place: z.int().optional(),
  joined: z.boolean(),
  /** What the seat joined with, so that its client can check that it is in the log. */
  entropy: z.string().nullable(),
  /** Resigned or forfeited. */
  left: z.boolean(),
  /** Time charged for finished turns. */
  usedMs: z.number(),
});

/** What anybody may see of a game at any time. */
export const publicGameSchema = z.object({
  id: idSchema,
  version: z.int(),
  kind: z.enum(GAME_KINDS),
  status: z.enum(GAME_STATUSES),
  rated: z.boolean(),
  rules: settingsSchema,
  /** The version of the game's rules that it is played under. */
  rulesVersion: z.int().default(1),
  /** How well the bot plays, in a game that it is in. */
  botLevel: z.enum(BOT_LEVELS).optional(),
  tileSet: z.enum(TILE_SET_IDS),
  lexicon: z.string().nullable(),
  seedHash: z.string().nullable(),
  origin: z
    .object({ kind: z.enum(ORIGIN_KINDS), id: z.string(), round: z.int().nullable() })
    .nullable(),
  createdAt: timeSchema,
  toMove: idSchema.nullable(),
  /** Turns taken so far. A dispute moves `version` on, but not this. */
  turns: z.int(),
  board: listOf(z.string()),
  bagCount: z.int(),
  seats: listOf(publicSeatSchema),
  /** The players who are still owed their last turn, once the last round has begun. */
  lastRound: listOf(idSchema).nullable(),
  /** The words of the last play, while the player to move can challenge them. */
  challengeable: listOf(z.string()).nullable(),
  /** The last play ends the game unless it is challenged off: only a challenge or a pass is left. */
  awaitsAcceptance: z.boolean(),
  /** The moves without a play by which the player to move would end the game, if there are any. */
  endingMoves: listOf(z.enum(SCORELESS_MOVES)).optional(),
  /** The current turn has taken `bankedMs`, plus the time from `since` unless it is stopped. */
  timer: z
    .object({ bankedMs: z.number(), since: timeSchema, stopped: z.enum(STOP_REASONS).nullable() })
    .nullable(),
  /** While no clock runs because these players have neither opened the game nor moved, or if it ended so. */
  opening: z.object({ awaited: listOf(idSchema), since: timeSchema }).optional(),
  /** When a waiting or unopened game lapses, or the player to move forfeits. */
  deadline: timeSchema.nullable(),
  ending: z
    .object({ reason: z.enum(END_REASONS), playedOn: z.string(), disputeDeadline: timeSchema })
    .nullable(),
  voidReason: z.enum(VOID_REASONS).nullable(),
  /** The game that counts in its place, if this is a second report of it. A copy is not rated. */
  copyOf: idSchema.optional(),
  disputes: z.object({ total: z.int(), open: z.int() }),
});
export type PublicGame = z.infer<typeof publicGameSchema>;

export const gameSchema = publicGameSchema.extend({
  seats: listOf(publicSeatSchema.extend({ rack: listOf(z.string()).optional() })),
  receipt: receiptSchema,
});
export type Game = z.infer<typeof gameSchema>;

/** What the caller may do in a game as an official. */
export const authoritySchema = z.object({
  /** Rule, stop the clock and look at live racks. */
  referee: z.boolean(),
  /** Keep its score sheet and open a dispute. */
  officiate: z.boolean(),
});
export type Authority = z.infer<typeof authoritySchema>;

export const gamesQuerySchema = pageQuerySchema.extend({
  player: idSchema.optional(),
  /** Only games in which this player must move or join. */
  awaiting: idSchema.optional(),
  /** Only the results of this import or tournament. */
  origin: idSchema.optional(),
  /** Only the games in this import's file: those that it added, and those that it found stored. */
  inImport: idSchema.optional(),
  status: z.enum(GAME_STATUSES).optional(),
  kind: z.enum(GAME_KINDS).optional(),
  rated: flagSchema.optional(),
  /** Whether the game has moves to replay. */
  hasMoves: flagSchema.optional(),
});
export type GamesQuery = z.infer<typeof gamesQuerySchema>;

export const listedGameSchema = publicGameSchema.extend({ names: namesSchema });
export type ListedGame = z.infer<typeof listedGameSchema>;

/** Nearly every game's events fit the default page. */
export const eventsQuerySchema = pageQuerySchema.extend({
  limit: pageQuerySchema.shape.limit.unwrap().default(200),
});

export const gameEventSchema = z.looseObject({
  version: z.int(),
  type: z.string(),
  time: timeSchema,
  actor: idSchema.nullable(),
  data: z.record(z.string(), z.unknown()),
  /** Present where the caller may see it. */
  sealed: z.record(z.string(), z.unknown()).optional(),
  commitment: z.string().nullable(),
  hash: z.string(),
});
export type GameEventView = z.infer<typeof gameEventSchema>;

export const replaySchema = z.object({
  game: gameSchema,
  names: namesSchema,
  steps: listOf(rulesTypeSchema('Step')),
});
export type Replay = z.infer<typeof replaySchema>;

export const signingKeySchema = z.object({
  keyId: z.string(),
  publicKey: z.string(),
  createdAt: timeSchema,
  retired: z.boolean(),
});
export type SigningKey = z.infer<typeof signingKeySchema>;
