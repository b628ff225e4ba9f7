import { z } from 'zod';
import {
  expectedPreviewSchema,
  daySchema,
  flagSchema,
  idSchema,
  listOf,
  nameSchema,
  textSchema,
} from './fields.js';
import { fileProblemSchema } from './problems.js';
import { choicesSchema, entrantRowSchema } from './tournaments-entrants.js';

export const EXPORT_FORMATS = ['tsh', 'tou', 'csv'] as const;
export const EXPORT_LOSSES = [
  'spread-cap',
  'rulings',
  'bye-values',
  'penalties',
  'withdrawals',
  'names',
  'tie-breaks',
  'playoff',
  'clubs',
  'disqualifications',
] as const;

/**
 * `POST /tournaments/imports`, by a director or admin. The body is a `.t`, `.TOU`, CSV, xlsx or
 * a zip of a tsh event.
 * Answers ImportedTournament. Outside a preview it refuses with `date-needed` or `ambiguous-name`.
 * A file whose games are all in one tournament is a repeat; with most, it is `partly-imported`.
 * Our own CSV brings its scoring rules, clubs and playoff.
 * An event that lacks no result and no playoff game arrives finished; reopen it to go on.
 */
export const importTournamentQuerySchema = z.object({
  preview: flagSchema.default(false),
  /** Its ending tells the format, and the rest names an event that has no name. */
  fileName: textSchema(255).optional(),
  /** Reads a `.t` or `.TOU` as Latin-1, as the warning `perhaps-latin-1` suggests. */
  latin1: flagSchema.optional(),
  name: nameSchema.optional(),
  date: daySchema.optional(),
  rated: flagSchema.default(true),
  unlisted: flagSchema.default(false),
  /** Masks the names of all its players, as for a school event. */
  masked: flagSchema.default(false),
  choose: choicesSchema.optional(),
  expectedVersion: expectedPreviewSchema,
});
export type ImportTournamentQuery = z.infer<typeof importTournamentQuerySchema>;

export const importedTournamentSchema = z.object({
  /** Null in a preview, unless it is a repeat. */
  id: idSchema.nullable(),
  /** The event is here already, as `id`, so nothing is added. */
  repeat: z.boolean(),
  name: z.string(),
  /** Null in the preview of a file that has none: it must be given one. */
  date: daySchema.nullable(),
  divisions: listOf(
    z.object({ name: z.string(), entrants: z.int(), rounds: z.int(), games: z.int() }),
  ),
  rows: listOf(entrantRowSchema),
  /** Of whom the names could mean. The choices made do not change it. */
  version: z.string(),
  warnings: listOf(fileProblemSchema),
});
export type ImportedTournament = z.infer<typeof importedTournamentSchema>;

/**
 * `GET /tournaments/:id/export`, by anyone: the file. `GET /tournaments/:id/export/check` answers
 * ExportCheck. Both refuse with `cannot-export`, whose `reason` is `no-entrants`, `large-table`,
 * `several-divisions`, `results-missing` or `score-out-of-range`.
 */
export const exportTournamentQuerySchema = z.object({
  format: z.enum(EXPORT_FORMATS),
  /** Left out, all. A `.t` file holds one. */
  division: z.coerce.number().int().min(1).optional(),
  /** For CSV. Turkish Excel expects a semicolon. */
  separator: z.enum([',', ';']).default(','),
});
export type ExportTournamentQuery = z.infer<typeof exportTournamentQuerySchema>;

/** What the file would not say, so that it may give other standings when it is read. */
export const exportCheckSchema = z.object({ losses: listOf(z.enum(EXPORT_LOSSES)) });
export type ExportCheck = z.infer<typeof exportCheckSchema>;
