import { z } from 'zod';
import type { Receipt } from './chain.js';
import type { Joining } from './joining.js';
import { hashSchema, receiptSchema } from './record.js';

/** A signed head, and how its holder joined, where they noted that. */
export type KeptReceipt = Receipt & Partial<Joining>;

export const keptReceiptSchema = receiptSchema.extend({
  seat: z.int().nonnegative().optional(),
  entropy: z
    .string()
    .regex(/^[0-9a-fA-F]{64}$/)
    .toLowerCase()
    .optional(),
  before: z
    .strictObject({
      seedHash: hashSchema,
      entropies: z.array(hashSchema.nullable()).optional(),
      head: receiptSchema.optional(),
    })
    .optional(),
});

export type ReceiptReading =
  | { readonly receipt: KeptReceipt; readonly badFields?: undefined }
  | { readonly receipt: null; readonly badFields: readonly string[] };

const answerSchema = z.looseObject({ receipt: z.looseObject({}) });

/** Reads a saved receipt, or a whole answer that holds one. Damaged entropy is never skipped. */
export function readReceipt(json: unknown): ReceiptReading {
  const answer = answerSchema.safeParse(json).data;
  const { seat, entropy, before } = answer ?? { receipt: {} };
  const fields = answer ? { seat, entropy, before, ...answer.receipt } : Object.assign({}, json);
  const { data, error } = keptReceiptSchema.safeParse(fields);
  if (error) return { receipt: null, badFields: error.issues.map(({ path }) => path.join('.')) };
  const lacksEntropy = !data.entropy && (data.seat !== undefined || data.before);
  return lacksEntropy ? { receipt: null, badFields: ['entropy'] } : { receipt: data };
}
