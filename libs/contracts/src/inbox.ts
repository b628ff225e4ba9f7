import { z } from 'zod';
import { idSchema, listOf, namesSchema, timeSchema } from './fields.js';

export const noticeSchema = z.object({
  kind: z.enum([
    'invitation',
    'dispute',
    'ruling',
    'rating-corrected',
    'claim-approved',
    'claim-refused',
    'appeal',
    'disqualified',
    'disqualification-undone',
    'game-started',
    'rematch',
  ]),
  time: timeSchema,
  unread: z.boolean(),
  gameId: idSchema.nullable(),
  /** The reader's own invitation, offer or rematch from which the game came. */
  invitationId: idSchema.nullable(),
  disputeId: idSchema.nullable(),
  /** The dispute is about a game in which the reader does not play. */
  asOfficial: z.boolean(),
  /** The ruling is the one on appeal. */
  onAppeal: z.boolean(),
  /** The game's players, or the record that was claimed. */
  players: listOf(idSchema),
  rating: z.object({ before: z.number(), after: z.number() }).nullable(),
  /** Where the reader was disqualified, and the director's reason. */
  tournament: z
    .object({ id: idSchema, name: z.string(), reason: z.string().nullable() })
    .nullable(),
});
export type Notice = z.infer<typeof noticeSchema>;

/** The newest 50 notices. */
export const inboxSchema = z.object({
  notices: listOf(noticeSchema),
  unread: z.int(),
  /** The reader's offer in the lobby. */
  offerId: idSchema.nullable(),
  /** The reader waits for others to accept or join, so a game may start at any moment. */
  expectsGame: z.boolean(),
  names: namesSchema,
});
export type Inbox = z.infer<typeof inboxSchema>;

export const markReadSchema = z.object({
  /** The time of the newest notice that was shown. */
  until: timeSchema,
});
export type MarkRead = z.infer<typeof markReadSchema>;
