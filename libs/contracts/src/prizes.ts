import { PRIZE_LIMITS } from '@istaka/tournament';
import { z } from 'zod';
import { listOf, nameSchema, newNameSchema, textSchema, wordSchema } from './fields.js';
import { ordinalSchema } from './tournaments-entrants.js';

export const PRIZE_KINDS = ['place', 'team', 'high-game', 'high-word', 'upset'] as const;

const ageSchema = z.int().min(0).max(130).optional();
const ratingSchema = z.int().min(0).max(5000).optional();

/** Its members meet every condition that is given. An age is the one reached in the event's year. */
export const categorySchema = z.object({
  name: newNameSchema('label'),
  minAge: ageSchema,
  maxAge: ageSchema,
  /** The seeding rating, rounded. */
  minRating: ratingSchema,
  maxRating: ratingSchema,
  /** Clubs or schools. */
  clubs: z.array(nameSchema).max(200).readonly().optional(),
  /** A free tag: entrants chosen by hand. */
  entrants: z.array(ordinalSchema).max(5000).readonly().optional(),
});
export type PrizeCategory = z.infer<typeof categorySchema>;

export const prizeSchema = z.object({
  kind: z.enum(PRIZE_KINDS),
  place: z.int().min(1).max(200).default(1),
  /** By name. Left out, a `place` is in the first division, and any other prize is open to all. */
  division: nameSchema.optional(),
  /** By name. Only its members can win. */
  category: nameSchema.optional(),
  /** Left out, the site words it from the rest. */
  title: newNameSchema('label').optional(),
  /** What is won, such as a sum of money. */
  award: textSchema(80).optional(),
});
export type Prize = z.infer<typeof prizeSchema>;

/** The same for all prizes that are places in one ranking. */
export function contestOf({ kind, division, category }: Prize): string {
  return JSON.stringify([kind, division, category]);
}

/** `GET /tournaments/:id/prize-plan`, by anyone. `PUT`, by the director, at any time. */
export const prizePlanSchema = z.object({
  categories: z.array(categorySchema).max(50).readonly().default([]),
  /** How many of each club's members count. Null is no team standings. */
  teamSize: z.int().min(1).max(100).nullable().default(null),
  /** They are awarded in this order, so the best comes first. */
  prizes: z.array(prizeSchema).max(300).readonly().default([]),
  /** How many prizes one player may take. */
  limit: z.enum(PRIZE_LIMITS).default('any'),
  /** High plays that players reported, from games that have no score sheet here. */
  words: z
    .array(z.object({ entrant: ordinalSchema, word: wordSchema, score: z.int().min(1).max(9999) }))
    .max(200)
    .readonly()
    .default([]),
});
export type PrizePlan = z.infer<typeof prizePlanSchema>;

const teamSchema = z.object({
  rank: z.int(),
  club: z.string(),
  /** Of the planned rounds, without the playoff. */
  wins: z.number(),
  spread: z.number(),
  counted: listOf(ordinalSchema),
  members: z.int(),
});

const winnerSchema = z.object({
  /** One of these two. */
  entrant: ordinalSchema.optional(),
  club: z.string().optional(),
  /** For a feat: the score or the rating gap, and what else is known of it. */
  value: z.number().optional(),
  round: z.int().nullable().optional(),
  opponent: ordinalSchema.optional(),
  word: z.string().optional(),
});
export type PrizeWinner = z.infer<typeof winnerSchema>;

export const awardedPrizeSchema = prizeSchema.extend({
  /** Several share it if nothing parts them. */
  winners: listOf(winnerSchema),
  passedOver: listOf(ordinalSchema),
  /** Its division has been renamed or dropped since, so it has no winner. */
  divisionUnknown: z.boolean(),
});
export type AwardedPrize = z.infer<typeof awardedPrizeSchema>;

/** `GET /tournaments/:id/prizes`, by anyone: as the results stand. */
export const prizeReportSchema = z.object({
  limit: z.enum(PRIZE_LIMITS),
  prizes: listOf(awardedPrizeSchema),
  /** One for each category in each division where it has members, in the division's order. */
  categories: listOf(
    z.object({
      name: z.string(),
      division: ordinalSchema,
      players: listOf(
        z.object({ rank: z.int(), entrant: ordinalSchema, wins: z.number(), spread: z.number() }),
      ),
    }),
  ),
  teamSize: z.int().nullable(),
  /** Over all divisions, and then for each division that has a team prize. */
  teams: listOf(z.object({ division: ordinalSchema.nullable(), teams: listOf(teamSchema) })),
  /** For the staff, if a category goes by age: the entrants whose birth year is not known. */
  ageUnknown: listOf(ordinalSchema),
});
export type PrizeReport = z.infer<typeof prizeReportSchema>;
