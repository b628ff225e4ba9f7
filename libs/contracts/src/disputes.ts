import { DECISIONS, DISPUTE_KINDS, GAME_STATUSES, NOTE_KINDS } from '@istaka/rules';
import { z } from 'zod';
import {
  flagSchema,
  idSchema,
  listOf,
  namesSchema,
  pointsSchema,
  textSchema,
  timeSchema,
  wordSchema,
} from './fields.js';
import { pageQuerySchema } from './pages.js';
import { sheetEntrySchema, sheetTilesSchema } from './sheets.js';
import { playoffQuestionSchema } from './tournaments-playoff.js';
import { standingMoveSchema } from './tournaments-standings.js';

export const DISPUTE_STAGES = ['open', 'ruled', 'appealed', 'final'] as const;
export const PHOTO_TYPES = ['image/jpeg', 'image/png', 'image/webp'] as const;
export const MAX_PHOTO_BYTES = 12 * 1024 * 1024;

const reason = textSchema(2000);
const turn = z.int().min(1).max(9999);

export const openDisputeSchema = z.object({
  kind: z.enum(DISPUTE_KINDS),
  word: wordSchema.optional(),
  turn: turn.optional(),
  reason,
});
export type OpenDispute = z.infer<typeof openDisputeSchema>;

export const disputeNoteSchema = z.object({ text: reason });
export type DisputeNoteRequest = z.infer<typeof disputeNoteSchema>;

export const remedySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('adjust-score'), playerId: idSchema, points: pointsSchema }),
  z.object({ type: z.literal('allow-word'), word: wordSchema }),
  z.object({ type: z.literal('add-word'), word: wordSchema }),
  z.object({ type: z.literal('remove-word'), word: wordSchema }),
  z.object({ type: z.literal('correct-entry'), turn, entry: sheetEntrySchema.nullable() }),
  z.object({ type: z.literal('correct-final-rack'), playerId: idSchema, tiles: sheetTilesSchema }),
  z.object({ type: z.literal('recount') }),
  z.object({ type: z.literal('award-game'), playerId: idSchema }),
  z.object({ type: z.literal('void-game') }),
]);
export type RemedyRequest = z.infer<typeof remedySchema>;

export const previewRulingSchema = z.object({
  decision: z.enum(DECISIONS),
  remedies: z.array(remedySchema).max(20).default([]),
});
export type PreviewRuling = z.infer<typeof previewRulingSchema>;

export const rulingSchema = previewRulingSchema.extend({
  reason,
  /** The preview's `version`. If the game has changed since, the answer is 409 with a fresh preview. */
  expectedVersion: z.int().optional(),
});
export type RulingRequest = z.infer<typeof rulingSchema>;

const figuresSchema = z.object({
  void: z.boolean(),
  /** In the order of `players`. */
  seats: listOf(z.object({ score: z.int(), place: z.int().nullable() })),
});

const madeRulingSchema = z.object({
  by: idSchema.nullable(),
  time: timeSchema,
  decision: z.enum(DECISIONS),
  /** The version of the game's event that records it. */
  version: z.int(),
  reason: z.string().nullable(),
  remedies: listOf(remedySchema).nullable(),
  /** The game just before the ruling and just after. Absent in a list, and while `hidden`. */
  effect: z.object({ before: figuresSchema, after: figuresSchema }).optional(),
});
export type MadeRuling = z.infer<typeof madeRulingSchema>;

export const disputeSchema = z.object({
  id: idSchema,
  gameId: idSchema,
  players: listOf(idSchema),
  lexicon: z.string().nullable(),
  kind: z.enum(DISPUTE_KINDS),
  stage: z.enum(DISPUTE_STAGES),
  /** The decision that stands. */
  decision: z.enum(DECISIONS).nullable(),
  turn: z.int().nullable(),
  openedBy: idSchema.nullable(),
  openedAt: timeSchema,
  /** The game is live and the caller has no part in it, so words, texts and remedies are null. */
  hidden: z.boolean(),
  /** It is an accusation that was not upheld, and the caller is not told who made it, why, or the answers. */
  withheld: z.boolean(),
  word: z.string().nullable(),
  /** A text is also null once it has been erased. */
  reason: z.string().nullable(),
  notes: listOf(
    z.object({
      kind: z.enum(NOTE_KINDS),
      by: idSchema.nullable(),
      time: timeSchema,
      text: z.string().nullable(),
      /** Where a photo is served, for the game's players and referees. */
      photo: z.string().nullable(),
    }),
  ),
  /** The ruling, and after it the one on appeal. */
  rulings: listOf(madeRulingSchema),
  /** What the caller may do now. */
  may: z.object({
    answer: z.boolean(),
    rule: z.boolean(),
    requestAppeal: z.boolean(),
    ruleOnAppeal: z.boolean(),
  }),
  names: namesSchema,
});
export type Dispute = z.infer<typeof disputeSchema>;

export const disputesQuerySchema = pageQuerySchema.extend({
  game: idSchema.optional(),
  kind: z.enum(DISPUTE_KINDS).optional(),
  /** True gives a referee's queue: what awaits a ruling, oldest first. */
  awaitsRuling: flagSchema.optional(),
  /** Only disputes that the caller may referee. */
  mine: flagSchema.optional(),
  /** True lists what a stranger gets: no accusation that has had no ruling. */
  public: flagSchema.optional(),
  /** The start of a disputed word, with or without Turkish letters. */
  word: textSchema(60).optional(),
});
export type DisputesQuery = z.infer<typeof disputesQuerySchema>;

const resultSchema = z.object({
  status: z.enum(GAME_STATUSES),
  seats: listOf(z.object({ playerId: idSchema, score: z.int(), place: z.int().nullable() })),
});

export const ratingMoveSchema = z.object({
  playerId: idSchema,
  before: z.number(),
  after: z.number(),
});
export type RatingMove = z.infer<typeof ratingMoveSchema>;

export const rulingPreviewSchema = z.object({
  /** The version of the game that it saw. */
  version: z.int(),
  before: resultSchema,
  after: resultSchema,
  /** The largest moves first, at most 50 of `ratingsMoved`. */
  ratings: listOf(ratingMoveSchema),
  ratingsMoved: z.int(),
  /** For a tournament's game: whose rank or record moves, best first. Otherwise empty. */
  standings: listOf(standingMoveSchema),
  /** What it puts before the director, where a playoff was paired from the result as it was. */
  playoffQuestions: listOf(playoffQuestionSchema),
  /** Given if the ruling recounts a sheet that does not seem to hold the whole game. */
  sheetGaps: z
    .object({ unplayedTiles: z.int(), lacksFinalRacks: z.boolean(), skippedTurns: z.int() })
    .optional(),
  names: namesSchema,
});
export type RulingPreview = z.infer<typeof rulingPreviewSchema>;
