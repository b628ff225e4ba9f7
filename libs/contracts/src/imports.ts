import { z } from 'zod';
import {
  expectedPreviewSchema,
  daySchema,
  flagSchema,
  idSchema,
  listOf,
  timeSchema,
} from './fields.js';
import { poolChoiceSchema } from './rating-rules.js';
import { fileProblemSchema } from './problems.js';

export const MAX_RESULTS_BYTES = 50 * 1024 * 1024;

export const IMPORT_STAGES = [
  'checking',
  'refused',
  'previewed',
  'importing',
  'done',
  'withdrawing',
  'withdrawn',
] as const;
export type ImportStage = (typeof IMPORT_STAGES)[number];

export const importResultsQuerySchema = z.object({
  /** Check the file and keep it, but import nothing until it is started. */
  preview: flagSchema.default(false),
  /** The day of the rows that have no date. */
  playedOn: daySchema.optional(),
  /** Masks the names of everyone in its new games, as for a school event. */
  masked: flagSchema.default(false),
});
export type ImportResultsQuery = z.infer<typeof importResultsQuerySchema>;

export const startImportSchema = z.object({
  /** One for each `ambiguous` name, and for any `similar` one: the player, or null for someone new. */
  choices: z
    .array(
      z.object({
        name: z.string().max(200),
        playerId: idSchema.nullable(),
        /** With a null player: the same person as the name's `otherName`. */
        isOtherName: z.boolean().optional(),
      }),
    )
    .default([]),
  expectedVersion: expectedPreviewSchema,
});
export type StartImport = z.infer<typeof startImportSchema>;

const nameToSettleSchema = z.object({
  name: z.string(),
  candidates: listOf(idSchema),
  /** Its opponents in the file that are to be settled too, and so cannot be the same player. */
  opponents: listOf(z.string()),
});

const similarNameSchema = nameToSettleSchema.extend({
  /** Whom it means without a choice: someone new if null, or the player who was chosen before. */
  playerId: idSchema.nullable(),
  /** A new name on an earlier line, which may be the same person's. */
  otherName: z.string().nullable(),
});
export type SimilarName = z.infer<typeof similarNameSchema>;

export const resultsImportSchema = z.object({
  ...poolChoiceSchema.shape,
  id: idSchema,
  stage: z.enum(IMPORT_STAGES),
  createdAt: timeSchema,
  /** The file's games. Byes, forfeits and games without scores are `skipped`. */
  games: z.int(),
  skipped: z.int(),
  /** Games that were already stored, by any way in, when the file was checked. */
  known: z.int(),
  firstDay: z.string().nullable(),
  lastDay: z.string().nullable(),
  players: z.int(),
  newPlayers: z.int(),
  /** The games dealt with so far, out of `games`. */
  progress: z.int(),
  added: z.int(),
  /** After a withdrawal: those of `added` that stay, since another import holds them. */
  kept: z.int(),
  /** Ratings have yet to catch up with the results. */
  ratingsPending: z.boolean(),
  /** Of what the check found. Give it as `expectedVersion` when starting. */
  version: z.string(),
  /** What to look at before starting. It holds names, so it is dropped when the import starts. */
  review: z
    .object({
      /** The first 200. */
      newNames: listOf(z.string()),
      ambiguous: listOf(nameToSettleSchema),
      /** The first 200 names that may mean someone else than they are taken for. */
      similar: listOf(similarNameSchema),
      warnings: listOf(fileProblemSchema),
    })
    .nullable(),
});
export type ResultsImport = z.infer<typeof resultsImportSchema>;
