import { z } from 'zod';
import { daySchema, idSchema, listOf, newNameSchema } from './fields.js';
import { playerNumberSchema } from './players.js';
import { TOURNAMENT_STATUSES } from './tournaments.js';

const pointsSchema = z.number().min(0).max(100_000);

const seasonRulesSchema = z.object({
  /** For first place, second place and so on. */
  points: z
    .array(pointsSchema)
    .min(1)
    .max(1000)
    .readonly()
    .default([25, 18, 15, 12, 10, 8, 6, 4, 2, 1]),
  /** For each place beyond those. */
  otherPoints: pointsSchema.default(0),
  /** `in-order`: a division's places follow those of the one before. `each`: each has a first place. */
  divisions: z.enum(['in-order', 'each']).default('in-order'),
  /** How many of a player's events count. Null is all. */
  bestOf: z.int().min(1).max(100).nullable().default(null),
  qualifiers: z.int().min(0).max(5000).default(0),
  /** Nobody qualifies with fewer events. */
  minEvents: z.int().min(0).max(100).default(0),
});

const weightSchema = z.number().positive().max(100);

/** `POST /seasons`, by a director or admin. `PUT /seasons/:id`, by whoever created it, or an admin. */
export const configureSeasonSchema = seasonRulesSchema.extend({
  name: newNameSchema('label'),
  events: z
    .array(z.object({ tournamentId: idSchema, weight: weightSchema.default(1) }))
    .max(100)
    .refine(
      (events) => new Set(events.map(({ tournamentId }) => tournamentId)).size === events.length,
      'Holds a tournament twice',
    )
    .readonly()
    .default([]),
});
export type ConfigureSeason = z.infer<typeof configureSeasonSchema>;

export const seasonCreatedSchema = z.object({ id: idSchema });
export type SeasonCreated = z.infer<typeof seasonCreatedSchema>;

export const listedSeasonSchema = z.object({ id: idSchema, name: z.string(), events: z.int() });
export type ListedSeason = z.infer<typeof listedSeasonSchema>;

export const seasonSchema = seasonRulesSchema.extend({
  id: idSchema,
  name: z.string(),
  /** By date. Only finished ones give points. The public gets no id or name of an unlisted one. */
  events: listOf(
    z.object({
      tournamentId: idSchema.nullable(),
      name: z.string().nullable(),
      startsOn: daySchema,
      status: z.enum(TOURNAMENT_STATUSES),
      weight: weightSchema,
    }),
  ),
  players: listOf(
    z.object({
      rank: z.int(),
      playerId: idSchema,
      number: playerNumberSchema,
      displayName: z.string(),
      /** The one that they played for last. */
      club: z.string().nullable(),
      points: z.number(),
      /** `event` is its position in `events`, from 1. */
      results: listOf(
        z.object({ event: z.int(), place: z.int(), points: z.number(), counts: z.boolean() }),
      ),
      /** `tied`: level with others, for fewer places than they are. */
      qualifies: z.enum(['yes', 'tied', 'no']),
    }),
  ),
  mayChange: z.boolean(),
});
export type Season = z.infer<typeof seasonSchema>;
