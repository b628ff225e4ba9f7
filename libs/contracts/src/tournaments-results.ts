import { z } from 'zod';
import {
  daySchema,
  idSchema,
  listOf,
  namesSchema,
  pointsSchema,
  textSchema,
  timeSchema,
} from './fields.js';
import { gameSchema } from './games.js';
import { playerChoiceSchema } from './sheets.js';
import { ordinalSchema } from './tournaments-entrants.js';
import { scoreLineSchema } from './tournaments-rounds.js';

/** Accepts what was queried with `unlikely-score`, such as 42 or 4120, or with `same-as-earlier`. */
const confirmed = z.boolean().default(false);
const scores = z.array(pointsSchema).min(2).max(4);

/**
 * `POST /tournaments/:id/slips`, by the desk; answers SlipReceipt. `wrong-opponent` carries, in
 * `entrants`, those who do sit at the first entrant's table.
 */
export const slipSchema = z.object({
  /** In any order. */
  scores: z
    .array(z.object({ entrant: ordinalSchema, score: pointsSchema }))
    .min(2)
    .max(4),
  /** Left out: the round in which these entrants owe a result, or else the last. */
  round: ordinalSchema.optional(),
  confirmed,
  /** Left out, today. */
  playedOn: daySchema.optional(),
});
export type Slip = z.infer<typeof slipSchema>;

export const slipReceiptSchema = z.object({
  /** A `repeat` changed nothing. A `conflict` is kept beside the result, which stands. */
  outcome: z.enum(['recorded', 'repeat', 'conflict']),
  division: ordinalSchema,
  round: ordinalSchema,
  table: ordinalSchema,
  gameId: idSchema,
  /** The result that stands, and this slip, both in order of play. */
  recorded: listOf(scoreLineSchema),
  entered: listOf(scoreLineSchema),
  missingTables: listOf(ordinalSchema),
});
export type SlipReceipt = z.infer<typeof slipReceiptSchema>;

/**
 * `POST /games/:id/amendment/preview`, for a tournament's slip or a club result, by an official of
 * that game who did not play in it. Answers RulingPreview: scores, ratings and `standings`.
 */
export const previewAmendmentSchema = z.object({
  /** In the order of the game's seats. */
  scores,
});
export type PreviewAmendment = z.infer<typeof previewAmendmentSchema>;

/** `POST /games/:id/amendment`, by the same. Answers RulingPreview too: who moved. */
export const amendmentSchema = previewAmendmentSchema.extend({
  reason: textSchema(2000),
  /** The preview's `version`. If the game has changed since, the answer is 409 with a fresh preview. */
  expectedVersion: z.int().optional(),
  confirmed,
});
export type Amendment = z.infer<typeof amendmentSchema>;

/** `POST /results`, by a referee, director or admin: a game outside any tournament. */
export const clubResultSchema = z
  .object({
    /** In order of play. */
    players: z.array(playerChoiceSchema).min(2).max(4),
    scores,
    rated: z.boolean().default(true),
    playedOn: daySchema.optional(),
    confirmed,
    /**
     * If a stored game has the same people, scores and day: `refuse` answers `already-recorded`, and
     * `count` says that this is another game. Left out, it becomes a copy of that game, unless that is
     * a club result entered for the same players: then both count.
     */
    ifRepeated: z.enum(['refuse', 'count']).optional(),
  })
  .refine((result) => result.players.length === result.scores.length, {
    path: ['scores'],
    error: 'Expected one score for each player',
  });
export type ClubResult = z.infer<typeof clubResultSchema>;

export const recordedResultSchema = gameSchema.extend({
  /** A stored game with the same people, scores and day. `copyOf` tells whether only that counts. */
  sameAs: idSchema.nullable(),
});
export type RecordedResult = z.infer<typeof recordedResultSchema>;

/**
 * `POST /tournaments/:id/look-ups`, by the staff or an entrant. Answers Judgement, by the
 * tournament's lexicon version, and logs it.
 */
export const lookUpSchema = z.object({
  words: z.array(textSchema(60)).min(1).max(16),
  division: ordinalSchema.default(1),
  table: ordinalSchema.optional(),
});
export type LookUp = z.infer<typeof lookUpSchema>;

/** `GET /tournaments/:id/look-ups`, by the staff: a page of these, newest first. */
export const loggedLookUpSchema = z.object({
  time: timeSchema,
  by: idSchema,
  division: ordinalSchema,
  round: z.int(),
  table: ordinalSchema.nullable(),
  words: listOf(z.string()),
  valid: z.boolean(),
  lexicon: z.string(),
  names: namesSchema,
});
export type LoggedLookUp = z.infer<typeof loggedLookUpSchema>;
