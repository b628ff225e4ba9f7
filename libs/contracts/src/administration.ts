import { normalForm } from '@istaka/lexicon';
import { z } from 'zod';
import { passwordSchema } from './accounts.js';
import { flagSchema, idSchema, listOf, textSchema, timeSchema } from './fields.js';
import { pageQuerySchema } from './pages.js';
import { playerNumberSchema } from './players.js';

export const changePasswordSchema = z.object({
  current: z.string().overwrite(normalForm).max(200),
  password: passwordSchema,
});
export type ChangePassword = z.infer<typeof changePasswordSchema>;

export const suspensionSchema = z.object({ suspended: z.boolean() });
export type Suspension = z.infer<typeof suspensionSchema>;

/** A one-time link for the admin to hand over, so that no mail server is needed. */
export const resetLinkSchema = z.object({ path: z.string(), expiresAt: timeSchema });
export type ResetLink = z.infer<typeof resetLinkSchema>;

export const resetPasswordSchema = z.object({
  token: z.string().max(200),
  password: passwordSchema,
});
export type ResetPassword = z.infer<typeof resetPasswordSchema>;

export const fileClaimSchema = z.object({ note: textSchema(500).optional() });
export type FileClaim = z.infer<typeof fileClaimSchema>;

/** An account's request to take over a player without one. It is listed until it is decided. */
export const claimSchema = z.object({
  id: idSchema,
  accountId: idSchema,
  accountName: z.string(),
  accountNumber: playerNumberSchema,
  accountClub: z.string().nullable(),
  /** The claimed player, or the one whom they have been merged into since. */
  playerId: idSchema,
  playerName: z.string(),
  playerNumber: playerNumberSchema,
  playerClub: z.string().nullable(),
  note: z.string().nullable(),
  time: timeSchema,
});
export type Claim = z.infer<typeof claimSchema>;

export const claimsQuerySchema = pageQuerySchema.extend({
  /** True gives an admin only their own. */
  mine: flagSchema.optional(),
});
export type ClaimsQuery = z.infer<typeof claimsQuerySchema>;

export const decideClaimSchema = z.object({ approved: z.boolean() });
export type DecideClaim = z.infer<typeof decideClaimSchema>;

export const systemStateSchema = z.object({
  engine: z.enum(['postgres', 'pglite']),
  queueBackend: z.enum(['redis', 'database']),
  /** Null while they do not answer, as when Redis is away. */
  queues: listOf(
    z.object({
      name: z.string(),
      waiting: z.int(),
      active: z.int(),
      delayed: z.int(),
      failed: z.int(),
      /** Since when the first job in line has been waiting. */
      oldest: timeSchema.nullable(),
      /** The newest 20. */
      failures: listOf(z.object({ job: z.string(), reason: z.string(), time: timeSchema })),
    }),
  ).nullable(),
  outbox: z.object({ waiting: z.int(), oldest: timeSchema.nullable() }),
  projections: z.object({
    /** Games in the log, and how many of them the read model lacks or has at another version. */
    games: z.int(),
    outOfStep: z.int(),
    /** Null if those two are of now. Past 10,000 games they are a worker's last count, made at this time. */
    countedAt: timeSchema.nullable(),
    unsettled: z.int(),
    ratingsPending: z.boolean(),
  }),
  rebuild: z.object({ requestedAt: timeSchema, finishedAt: timeSchema.nullable() }).nullable(),
  /** Of the rebuild that is under way, whoever began it. When all parts are done, ratings follow. */
  rebuildProgress: z.object({ parts: z.int(), partsDone: z.int() }).nullable(),
  /** When `istaka prove-backup` last succeeded, and when that backup was written. */
  provenBackup: z.object({ provenAt: timeSchema, writtenAt: timeSchema }).nullable(),
});
export type SystemState = z.infer<typeof systemStateSchema>;
