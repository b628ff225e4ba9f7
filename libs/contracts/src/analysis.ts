import { z } from 'zod';
import { previewRulingSchema } from './disputes.js';
import { daySchema, idSchema, listOf, namesSchema } from './fields.js';

/** `none` until somebody asks. After `failed`, asking tries again. */
const stateSchema = z.enum(['none', 'waiting', 'done', 'failed']);
export type AnalysisState = z.infer<typeof stateSchema>;

/** Why nothing of a game can be analysed. It is also the `reason` of `cannot-analyse`. */
const obstacleSchema = z.enum([
  'english-tiles',
  'many-players',
  'no-lexicon',
  'no-moves',
  'unknown-racks',
]);

const scoredMoveSchema = z.object({
  move: z.discriminatedUnion('type', [
    z.object({
      type: z.literal('place'),
      tiles: listOf(z.object({ square: z.string(), letter: z.string(), blank: z.boolean() })),
    }),
    z.object({ type: z.literal('exchange'), tiles: listOf(z.string()) }),
    z.object({ type: z.literal('pass') }),
  ]),
  /** A play's main word. */
  word: z.string().nullable(),
  score: z.int(),
});
export type AnalysedMove = z.infer<typeof scoredMoveSchema>;
const rankedMoveSchema = scoredMoveSchema.extend({ equity: z.number() });

const reviewedTurnSchema = z.object({
  turn: z.int(),
  seat: z.int(),
  rack: listOf(z.string()),
  bagCount: z.int(),
  withdrawn: z.boolean(),
  /** Why the turn has no judgement. */
  gap: z
    .enum([
      'unknown-rack',
      'unknown-exchange',
      'impossible-tiles',
      'illegal-placement',
      'after-the-end',
    ])
    .nullable(),
  judgement: z
    .object({
      /** A pass, for a play that was rightly withdrawn. */
      played: rankedMoveSchema.extend({ unlisted: z.boolean() }),
      /** Null beyond the first thousand. */
      rank: z.int().nullable(),
      lost: z.number(),
      best: listOf(rankedMoveSchema),
    })
    .nullable(),
});
export type ReviewedTurn = z.infer<typeof reviewedTurnSchema>;

export const reviewSchema = z.object({
  obstacle: obstacleSchema.nullable(),
  state: stateSchema,
  result: z
    .object({
      turns: listOf(reviewedTurnSchema),
      seats: listOf(
        z.object({
          /** The judged turns with tiles in the bag, which the next two are of. */
          turns: z.int(),
          topMoves: z.int(),
          meanLost: z.number().nullable(),
          luck: z.object({ draws: z.int(), points: z.int(), deviation: z.int() }),
        }),
      ),
    })
    .nullable(),
});
export type Review = z.infer<typeof reviewSchema>;

/** The first seat's final points less the second's, with best play. */
const outcomeSchema = z.object({
  /** Unless it is proven, an estimate. */
  spread: z.int(),
  proven: z.boolean(),
  /** Bounds that are certain, or null where none was found. */
  lower: z.int().nullable(),
  upper: z.int().nullable(),
});
export type SolvedOutcome = z.infer<typeof outcomeSchema>;

export const turnAnalysisSchema = z.object({
  state: stateSchema,
  result: z
    .discriminatedUnion('kind', [
      z.object({
        kind: z.literal('simulation'),
        samples: z.int(),
        moves: listOf(
          rankedMoveSchema.extend({
            played: z.boolean(),
            winChance: z.number(),
            winChanceError: z.number(),
            gain: z.number(),
            gainError: z.number(),
          }),
        ),
      }),
      z.object({
        kind: z.literal('endgame'),
        /** What the mover gains in spread with best play. */
        value: z.int(),
        best: outcomeSchema,
        line: listOf(scoredMoveSchema),
        afterPlayed: outcomeSchema,
      }),
    ])
    .nullable(),
});
export type TurnAnalysis = z.infer<typeof turnAnalysisSchema>;

export const askBestPlaySchema = previewRulingSchema.extend({
  /** One of the answer's `turns`. Left out, it is the nearest to the disputed turn. */
  turn: z.int().min(1).max(9999).optional(),
});
export type AskBestPlay = z.infer<typeof askBestPlaySchema>;

export const bestPlaySchema = z.object({ state: stateSchema, result: outcomeSchema.nullable() });
export type BestPlay = z.infer<typeof bestPlaySchema>;

export const askedBestPlaySchema = z.object({
  /** Where the answer is read: `GET /disputes/{id}/best-play/{hash}`. */
  hash: z.string(),
  /** The position is the one before this turn. */
  turn: z.int(),
  /** Every turn that has an empty bag and known racks. */
  turns: listOf(z.int()),
});
export type AskedBestPlay = z.infer<typeof askedBestPlaySchema>;

export const fairPlayQuerySchema = z
  .object({
    game: idSchema.optional(),
    tournament: idSchema.optional(),
    from: daySchema.optional(),
    to: daySchema.optional(),
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ['to'],
    message: 'The period ends before it begins',
  });
export type FairPlayQuery = z.infer<typeof fairPlayQuerySchema>;

const intervalSchema = z.object({ value: z.number(), low: z.number(), high: z.number() });

const measureSchema = z.object({
  /** The moves behind the player's figure, or the blanks that they drew. */
  count: z.int(),
  /** With its 95% interval. */
  own: intervalSchema.nullable(),
  /** The peers' mean, and where 99 in 100 of them would lie over as many moves. */
  peers: intervalSchema.nullable(),
  /** Null with too few games or peers. */
  standing: z.enum(['below', 'within', 'above']).nullable(),
});
export type FairPlayMeasure = z.infer<typeof measureSchema>;

export const fairPlaySchema = z.object({
  state: stateSchema,
  /** The games, the player's and the peers', that the figures still lack. */
  unmeasured: z.int(),
  /** The player's games that cannot be measured, as for want of racks. */
  leftOut: z.int(),
  /** The player has more games than `limits.mostGames`, and only the latest count. */
  truncated: z.boolean(),
  rating: z.number(),
  ratedGames: z.int(),
  limits: z.object({
    ratingRange: z.int(),
    fewestGames: z.int(),
    fewestPeers: z.int(),
    mostGames: z.int(),
  }),
  games: z.int(),
  peers: z.int(),
  expectedBlanks: z.number(),
  measures: z.object({
    topPlays: measureSchema,
    equityLost: measureSchema,
    rareWords: measureSchema,
    seconds: measureSchema,
    /** Those drawn, for each one expected. */
    blanks: measureSchema,
  }),
  names: namesSchema,
});
export type FairPlay = z.infer<typeof fairPlaySchema>;
