import { z } from 'zod';

const hex = (bytes: number): z.ZodString =>
  z.string().regex(new RegExp(`^[0-9a-f]{${String(bytes * 2)}}$`));

export const hashSchema = hex(32);

export const chainedEventSchema = z.strictObject({
  stream: z.string(),
  version: z.int(),
  type: z.string(),
  schema: z.int(),
  actor: z.string().nullable(),
  time: z.iso.datetime({ precision: 3 }),
  data: z.record(z.string(), z.unknown()),
  commitment: hashSchema.nullable(),
  previous: hashSchema.nullable(),
  hash: hashSchema,
  sealed: z.record(z.string(), z.unknown()).optional(),
});

export const receiptSchema = z.object({
  stream: z.string(),
  version: z.int().positive(),
  hash: hashSchema,
  keyId: hex(8),
  signature: hex(64),
});

export const RECORD_FORMAT = { format: 'istaka-record', formatVersion: 1 } as const;

/** The events are read one by one afterwards, so that a bad one can be named. */
export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT.format),
  formatVersion: z.literal(RECORD_FORMAT.formatVersion),
  events: z.array(z.unknown()),
  head: receiptSchema,
  publicKeys: z.array(hashSchema),
  /** Dispute texts that have not been erased, each with the salt that ties it to an event. */
  texts: z.array(z.object({ hash: hashSchema, salt: hashSchema, text: z.string() })).default([]),
  /** Display names by player id. They are a convenience, and nothing vouches for them. */
  names: z.record(z.string(), z.string()).default({}),
});

export type GameRecord = z.infer<typeof recordSchema>;
