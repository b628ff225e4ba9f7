import { ANNOTATIONS, DROP_REASONS } from '@istaka/lexicon';
import { z } from 'zod';
import { flagSchema, hashSchema, idSchema, listOf, newNameSchema, timeSchema } from './fields.js';

export const lexiconVersionSchema = z.object({
  hash: z.string(),
  /** The name of the list that it is a version of. Null for the default list. */
  name: z.string().nullable(),
  wordCount: z.int(),
  createdAt: timeSchema,
  /** The newest version of its list. */
  latest: z.boolean(),
  /** The version that new games get. */
  current: z.boolean(),
  /** A version of the default list, which only approximates TDK's dictionary. */
  approximate: z.boolean(),
  /** How a ruling made it from another version. */
  amendment: z
    .object({
      parent: z.string(),
      disputeId: idSchema.nullable(),
      added: listOf(z.string()),
      removed: listOf(z.string()),
    })
    .nullable(),
});
export type LexiconVersion = z.infer<typeof lexiconVersionSchema>;

export const uploadLexiconQuerySchema = z.object({
  name: newNameSchema('label'),
  /** Show what would be kept and dropped, and store nothing. */
  preview: flagSchema.default(false),
});
export type UploadLexiconQuery = z.infer<typeof uploadLexiconQuerySchema>;

const changedWordsSchema = z.object({
  count: z.int(),
  /** The 200 shortest, which are played most. */
  words: listOf(z.string()),
});

export const uploadedLexiconSchema = z.object({
  hash: z.string(),
  wordCount: z.int(),
  /** These very words were stored before, so nothing is added. */
  repeat: z.boolean(),
  dropped: listOf(
    z.object({
      reason: z.enum(DROP_REASONS),
      count: z.int(),
      /** The first 1,000. */
      entries: listOf(z.object({ entry: z.string(), line: z.int() })),
    }),
  ),
  /** Entries that gave a word which an earlier entry had given. */
  repeatedEntries: z.int(),
  /** Lines that held more than their word, with the first of each kind and the word it gave. */
  annotated: listOf(
    z.object({ kind: z.enum(ANNOTATIONS), count: z.int(), line: z.int(), entry: z.string() }),
  ),
  /** How the list differs from `from`, the version that new games get. Only in a preview. */
  changes: z
    .object({
      from: z.string(),
      kept: z.int(),
      added: changedWordsSchema,
      removed: changedWordsSchema,
    })
    .nullable(),
});
export type UploadedLexicon = z.infer<typeof uploadedLexiconSchema>;

export const chooseLexiconSchema = z.object({ hash: hashSchema });
export type ChooseLexicon = z.infer<typeof chooseLexiconSchema>;

export const judgeSchema = z.object({
  words: z.array(z.string().trim().min(1).max(60)).min(1).max(16),
  lexicon: hashSchema.optional(),
});
export type Judge = z.infer<typeof judgeSchema>;

/** One verdict for all the words: which of them failed is not told. */
export const judgementSchema = z.object({
  valid: z.boolean(),
  words: listOf(z.string()),
  lexicon: z.string(),
});
export type Judgement = z.infer<typeof judgementSchema>;

/** `GET /lexicons/two-letter-words`, by anyone: those of the current version, in alphabet order. */
export const twoLetterWordsSchema = z.object({
  lexicon: z.string(),
  /** It is a version of the default list, which only approximates TDK's dictionary. */
  approximate: z.boolean(),
  words: listOf(z.string()),
});
export type TwoLetterWords = z.infer<typeof twoLetterWordsSchema>;
