import { REFUSAL_CODES } from '@istaka/rules';
import { z } from 'zod';
import { faultSchema } from './health.js';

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
  'account-suspended',
  'reset-closed',
  'own-account',
  'invitation-closed',
  'import-not-ready',
  'wrong-password',
  'last-admin',
  'already-merged',
  'not-merged',
  'played-each-other',
  'has-account',
  'player-erased',
  'name-reserved',
  'name-known',
  'folder-not-writable',
  'playing-live-game',
  'unknown-player',
  'ambiguous-name',
  'unknown-lexicon',
  'unreadable-file',
  'file-does-not-fit',
  'file-unfinished',
  'future-date',
  'no-moves',
  'sheet-full',
  'tournament-finished',
  'tournament-cancelled',
  'tournament-not-started',
  'tournament-started',
  'own-result',
  'setting-locked',
  'registration-closed',
  'unknown-division',
  'division-twice',
  'unknown-entrant',
  'unknown-round',
  'entrant-paired',
  'entered-twice',
  'not-next-round',
  'not-last-round',
  'too-few-players',
  'round-robin-complete',
  'round-robin-needs-pairs',
  'prize-race-needs-pairs',
  'playoff-not-started',
  'playoff-complete',
  'playoff-undecided',
  'wrong-seeds',
  'results-missing',
  'wrong-seating',
  'no-draft',
  'draft-stale',
  'no-bye',
  'result-exists',
  'wrong-opponent',
  'unlikely-score',
  'same-as-earlier',
  'already-recorded',
  'seated-by-tournament',
  'online-round',
  'dispute-open',
  'date-needed',
  'partly-imported',
  'cannot-export',
  'wrong-prize-plan',
  'unknown-tournament',
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

/** Something wrong in a sheet or a tournament's file. `message` is English; `facts` fill others. */
export const fileProblemSchema = z.object({
  line: z.int(),
  code: z.string(),
  message: z.string(),
  facts: z.record(z.string(), z.union([z.string(), z.number()])),
});
export type FileProblem = z.infer<typeof fileProblemSchema>;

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
  /** For `ambiguous-name` and `name-known`: the name, and the players whom it fits. */
  name: z.string().optional(),
  candidates: z.array(z.string()).optional(),
  /** For `already-recorded`, and `played-each-other` in a move: the game that stands in the way. */
  gameId: z.string().optional(),
  /** For an unreadable spreadsheet or tournament file: all that is wrong with it. */
  problems: z.array(fileProblemSchema).readonly().optional(),
  /** In a tournament: the entrants, or the round and its tables, that the refusal is about. */
  entrants: z.array(z.int()).readonly().optional(),
  round: z.int().optional(),
  tables: z.array(z.int()).readonly().optional(),
  /** From the health check: what is wrong. */
  faults: z.array(faultSchema).readonly().optional(),
  /** For `version-conflict` after a preview: that preview, as it would be now. */
  preview: z.record(z.string(), z.unknown()).optional(),
});
export type Problem = z.infer<typeof problemSchema>;
