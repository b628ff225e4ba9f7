import { z } from 'zod';
import { idSchema, timeSchema } from './fields.js';
import { pageQuerySchema } from './pages.js';

/** `GET /log`, by anyone. Only the checkpoint is signed: this is for finding one's way. */
export const logStateSchema = z.object({
  origin: z.string(),
  size: z.int(),
  startedAt: timeSchema,
  /** The key that signs checkpoints, in the form that transparency tools take. */
  verifierKey: z.string(),
  /** After a restore, the log that this one took over, and how many entries the backup had of it. */
  previous: z.object({ origin: z.string(), size: z.int() }).nullable(),
  /** What was stored before there was a log is still being entered. */
  backFilling: z.boolean(),
  /** No entry is waiting, and no job that would change a result or a rating. */
  upToDate: z.boolean(),
});
export type LogState = z.infer<typeof logStateSchema>;

export const tileQuerySchema = z.object({
  /** The log that the reader expects. With it a tile may be kept for ever, even past a restore. */
  origin: z.string().max(200).optional(),
});
export type TileQuery = z.infer<typeof tileQuerySchema>;

export const logEntriesQuerySchema = pageQuerySchema.extend({
  /** The id of a game, a tournament or an official list. */
  subject: idSchema,
});
export type LogEntriesQuery = z.infer<typeof logEntriesQuerySchema>;

export const logEntrySchema = z.object({ index: z.int() });
export type LogEntry = z.infer<typeof logEntrySchema>;
