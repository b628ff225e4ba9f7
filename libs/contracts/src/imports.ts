import { z } from 'zod';
import {
  expectedPreviewSchema,
  daySchema,
  flagSchema,
  idSchema,
  listOf,
  timeSchema,
} from './fields.js';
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
});
export type ImportResultsQuery = z.infer<typeof importResultsQuerySchema>;

export const startImportSchema = z.object({
  /** For each name that fits several players, the one who is meant, or null for someone new. */
  choices: z
    .array(z.object({ name: z.string().max(200), playerId: idSchema.nullable() }))
    .default([]),
  expectedVersion: expectedPreviewSchema,
});
export type StartImport = z.infer<typeof startImportSchema>;

export const resultsImportSchema = z.object({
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
      ambiguous: listOf(z.object({ name: z.string(), candidates: listOf(idSchema) })),
      warnings: listOf(fileProblemSchema),
    })
    .nullable(),
});
export type ResultsImport = z.infer<typeof resultsImportSchema>;
