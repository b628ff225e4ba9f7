import { z } from 'zod';
import { idSchema, listOf, namesSchema, timeSchema } from './fields.js';
import { ENTRANT_STATUSES, ordinalSchema } from './tournaments-entrants.js';
import { scoreLineSchema, seatingSchema } from './tournaments-rounds.js';
import { staffSchema, tournamentSettingsSchema } from './tournaments.js';

export const HISTORY_TYPES = [
  'created',
  'settings-changed',
  'staff-changed',
  'entrants-added',
  'entrant-changed',
  'entrant-removed',
  'round-published',
  'round-unpublished',
  'reseated',
  'forfeits-changed',
  'result-entered',
  'result-amended',
  'result-ruled',
  'result-voided',
  'players-disagreed',
  'rival-slip',
  'rival-slips-cleared',
  'playoff-kept',
  'playoff-redrawn',
  'finished',
  'cancelled',
  'reopened',
  'entrant-disqualified',
  'disqualification-undone',
] as const;

export const historyFactSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('settings'), settings: tournamentSettingsSchema }),
  staffSchema.extend({ kind: z.literal('staff') }),
  z.object({
    kind: z.literal('entrant'),
    status: z.enum(ENTRANT_STATUSES),
    division: ordinalSchema,
    rating: z.number(),
  }),
  seatingSchema.extend({ kind: z.literal('seating') }),
  z.object({ kind: z.literal('forfeits'), entrants: listOf(ordinalSchema) }),
  z.object({
    kind: z.literal('scores'),
    seats: listOf(scoreLineSchema.extend({ place: z.int().nullable() })),
  }),
]);
export type HistoryFact = z.infer<typeof historyFactSchema>;

/** `GET /tournaments/:id/history`, by anyone: a page of these, newest first. */
export const historyEntrySchema = z.object({
  type: z.enum(HISTORY_TYPES),
  time: timeSchema,
  /** Null is the service, as for a no-show or an online result. */
  by: idSchema.nullable(),
  /** It came from the table's players, by their phones. `by` is then null. */
  byPlayers: z.boolean(),
  division: ordinalSchema.nullable(),
  round: ordinalSchema.nullable(),
  table: ordinalSchema.nullable(),
  gameId: idSchema.nullable(),
  entrants: listOf(ordinalSchema),
  before: historyFactSchema.nullable(),
  after: historyFactSchema.nullable(),
  /** Of an amendment or a ruling. */
  reason: z.string().nullable(),
  /** Of `by`, and of any staff in `before` and `after`. */
  names: namesSchema,
});
export type TournamentHistoryEntry = z.infer<typeof historyEntrySchema>;
