import { RACE_STATUSES, TABLE_REASONS } from '@istaka/tournament';
import { z } from 'zod';
import { listOf } from './fields.js';
import { ordinalSchema } from './tournaments-entrants.js';

/** What a `prize-race` draft was paired from. */
export const draftRaceSchema = z.object({
  prizes: z.int(),
  /** This round included. */
  roundsLeft: z.int(),
  /** How many endings were simulated, with every game an even chance. */
  runs: z.int(),
  /** Everyone who is checked in, in the order of the standings. */
  chances: listOf(
    z.object({
      entrant: ordinalSchema,
      status: z.enum(RACE_STATUSES),
      /** The best prize place within their reach. */
      bestPlace: ordinalSchema.nullable(),
      /** The shares of the endings, from 0 to 1, in which they came first and took any prize. */
      first: z.number(),
      prize: z.number(),
    }),
  ),
  /** For each table with a contender or a Gibsonized player, unless it was seated by hand. */
  reasons: listOf(
    z.object({
      table: ordinalSchema,
      /** The Gibsonized player first, or else the higher in the standings. */
      entrants: listOf(ordinalSchema),
      code: z.enum(TABLE_REASONS),
      /** The prize place that the reason is about. */
      place: ordinalSchema.nullable(),
    }),
  ),
});
export type DraftRace = z.infer<typeof draftRaceSchema>;
