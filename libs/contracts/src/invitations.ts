import { z } from 'zod';
import { idSchema, listOf, namesSchema, timeSchema } from './fields.js';
import { rulesChoiceSchema, settingsSchema } from './game-settings.js';

export const createInvitationSchema = z.object({
  /** The size of the table, the host included. */
  seats: z.int().min(2).max(4),
  rated: z.boolean().optional(),
  rules: rulesChoiceSchema.optional(),
});
export type CreateInvitation = z.infer<typeof createInvitationSchema>;

/** Seats for whoever has the link. When the last is taken the game is created, and all join it. */
export const invitationSchema = z.object({
  id: idSchema,
  seats: z.int(),
  /** The host first. */
  players: listOf(idSchema),
  rated: z.boolean(),
  rules: settingsSchema,
  expiresAt: timeSchema,
  /** The time ran out, or the host left, with a seat still free. */
  expired: z.boolean(),
  gameId: idSchema.nullable(),
  names: namesSchema,
});
export type Invitation = z.infer<typeof invitationSchema>;

export const openTableSchema = invitationSchema.pick({
  id: true,
  seats: true,
  players: true,
  expiresAt: true,
  names: true,
});
export type OpenTable = z.infer<typeof openTableSchema>;

/** The wish of a finished game's players to play again. */
export const rematchSchema = z.object({
  /** Those who want it, the first to ask first. Empty while nobody does. */
  agreed: listOf(idSchema),
  declinedBy: idSchema.nullable(),
  /** Whether the rematch that is asked for would be rated. */
  rated: z.boolean(),
  /** The new game, once all have agreed. */
  gameId: idSchema.nullable(),
});
export type Rematch = z.infer<typeof rematchSchema>;
