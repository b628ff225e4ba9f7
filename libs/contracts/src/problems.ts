import { REFUSAL_CODES } from '@istaka/rules';
import { z } from 'zod';

export const PROBLEM_CODES = [
  ...REFUSAL_CODES,
  'malformed',
  'unauthenticated',
  'wrong-credentials',
  'forbidden',
  'not-found',
  'version-conflict',
  'too-large',
  'unsupported-media-type',
  'rate-limited',
  'unavailable',
  'internal',
  'idempotency-key-reused',
  'username-taken',
  'setup-closed',
  'last-admin',
  'unknown-player',
  'duplicate-player',
  'ambiguous-name',
  'unknown-lexicon',
  'unreadable-file',
  'file-does-not-fit',
  'future-date',
  'no-moves',
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

/** RFC 9457. */
export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.enum(PROBLEM_CODES),
  detail: z.string().optional(),
  words: z.array(z.string()).readonly().optional(),
  /** For `malformed`: what is wrong with each field. */
  fields: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
  /** For a file: where it went wrong, and the reader's own code for why. */
  line: z.int().optional(),
  reason: z.string().optional(),
  /** For `ambiguous-name`: the name, and the players whom it fits. */
  name: z.string().optional(),
  candidates: z.array(z.string()).optional(),
});
export type Problem = z.infer<typeof problemSchema>;
