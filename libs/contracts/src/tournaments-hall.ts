// A table while it is played. TABLE stands for ROUND/tables/:table, where `:table` counts from 1 in
// each division, whatever its `firstTable`.
import { z } from 'zod';
import { idSchema, listOf, pointsSchema } from './fields.js';
import { rulesTypeSchema } from './rules-types.js';
import { ordinalSchema } from './tournaments-entrants.js';

export const tableAddressSchema = z.object({
  division: ordinalSchema,
  round: ordinalSchema,
  table: ordinalSchema,
});

/**
 * `POST TABLE/game`, by its players or an official: the table's game, which is made if need be.
 * It takes a score sheet and disputes at once, and later its slip.
 */
export const tableGameSchema = z.object({ gameId: idSchema });
export type TableGame = z.infer<typeof tableGameSchema>;

/** `GET ROUND/slip-codes`, by the desk: a code for each player of a table that awaits its result. */
export const slipCodesSchema = z.object({
  codes: listOf(z.object({ table: ordinalSchema, entrant: ordinalSchema, code: z.string() })),
});
export type SlipCodes = z.infer<typeof slipCodesSchema>;

/** `GET /tournaments/:id/phone-slips/:code`, by whoever has the code. Else `slip-code-closed`. */
export const phoneSlipSchema = tableAddressSchema.extend({
  tournamentName: z.string(),
  /** Null in a tournament of one division. */
  divisionName: z.string().nullable(),
  /** What the hall calls the table. */
  hallTable: ordinalSchema,
  /** Whose code it is. */
  entrant: ordinalSchema,
  status: z.enum(['awaited', 'disagreed', 'played', 'void']),
  /** In order of play, as all scores here are. `sent` is what that player last sent. */
  seats: listOf(
    z.object({ entrant: ordinalSchema, name: z.string(), sent: listOf(z.int()).nullable() }),
  ),
  result: listOf(z.int()).nullable(),
});
export type PhoneSlip = z.infer<typeof phoneSlipSchema>;

/** `POST` to the same: sends a result, or confirms one by sending the same scores. */
export const sendResultSchema = z.object({
  scores: z.array(pointsSchema).min(2).max(4).readonly(),
  /** Accepts what was queried with `unlikely-score`. */
  confirmed: z.boolean().default(false),
});
export type SendResult = z.infer<typeof sendResultSchema>;

export const sendingReceiptSchema = phoneSlipSchema.pick({ status: true });
export type SendingReceipt = z.infer<typeof sendingReceiptSchema>;

/** `PUT TABLE/broadcast`, by an official who does not play there. `DELETE` ends it. */
export const broadcastSettingsSchema = z.object({
  /** How many turns later a rack is shown. Null shows none before the game is over. */
  rackDelay: z.int().min(2).max(20).nullable().default(null),
});
export type BroadcastSettings = z.infer<typeof broadcastSettingsSchema>;

/** `GET TABLE/broadcast`, by anyone. 404 unless the table is being broadcast. */
export const broadcastSchema = z.object({
  rackDelay: z.int().nullable(),
  /** Seat by seat. */
  entrants: listOf(ordinalSchema),
  /** Null, with no steps, until the table's game is made. */
  gameId: idSchema.nullable(),
  over: z.boolean(),
  steps: listOf(rulesTypeSchema('Step')),
});
export type TableBroadcast = z.infer<typeof broadcastSchema>;
