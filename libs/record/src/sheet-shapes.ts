import type { PublicEntry, Remedy, SheetEntry } from '@istaka/rules';
import { z } from 'zod';

export const tilesSchema = z.array(z.string().length(1));
export const turnSchema = z.int().positive();
export const hiddenEntrySchema = z.strictObject({ rack: tilesSchema, exchanged: tilesSchema });

// A table may write a square or a letter that does not exist.
const writtenTiles = z.array(
  z.strictObject({ square: z.string(), letter: z.string(), blank: z.boolean() }),
);

function lineSchemaOf(seat: z.ZodInt, more: z.ZodRawShape): z.ZodType<PublicEntry> {
  const points = z.int().nullable();
  const line = z.strictObject({ ...(more as object), seat, score: points, total: points });
  return z.discriminatedUnion('kind', [
    line.extend({ kind: z.literal('play'), tiles: writtenTiles }),
    line.extend({ kind: z.literal('exchange'), count: z.int() }),
    line.extend({ kind: z.literal(['out-bonus', 'rack-penalty']), tiles: tilesSchema }),
    line.extend({ kind: z.literal(['pass', 'withdrawal', 'challenge-bonus', 'time-penalty']) }),
  ]);
}

export function publicEntrySchemaOf(seat: z.ZodInt): z.ZodType<PublicEntry> {
  return lineSchemaOf(seat, {});
}

/** A line's public and hidden fields together. */
export function entrySchemaOf(seat: z.ZodInt): z.ZodType<SheetEntry> {
  return lineSchemaOf(seat, hiddenEntrySchema.shape) as z.ZodType<SheetEntry>;
}

export function remedySchemaOf(seat: z.ZodInt): z.ZodType<Remedy> {
  const entry = entrySchemaOf(seat).nullable();
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('adjust-score'), seat, points: z.int() }),
    z.strictObject({
      type: z.literal(['allow-word', 'add-word', 'remove-word']),
      word: z.string(),
    }),
    z.strictObject({ type: z.literal('correct-entry'), turn: turnSchema, entry }),
    z.strictObject({ type: z.literal('correct-final-rack'), seat, tiles: tilesSchema }),
    z.strictObject({ type: z.literal('award-game'), seat }),
    z.strictObject({ type: z.literal(['recount', 'void-game']) }),
  ]);
}
