import { LEVEL_MATCH_RULES, MATCH_NAMES, PLAYOFF_SIZES } from '@istaka/tournament';
import { z } from 'zod';
import { flagSchema, listOf } from './fields.js';
import { ordinalSchema } from './tournaments-entrants.js';

/** After the planned rounds, each division's best meet in matches. Each game is a round. */
export const playoffSettingsSchema = z.object({
  /** A division with fewer players has the largest playoff that it can fill. */
  players: z.literal(PLAYOFF_SIZES),
  /** A drawn game is one of them, and is half a point each. */
  bestOf: z.int().min(1).max(25),
  thirdPlace: z.boolean().optional(),
  /** What decides a match that ends level. Left out, its spread, and then the better seed. */
  whenLevel: z.enum(LEVEL_MATCH_RULES).optional(),
  /** Pairs those who did not qualify in each of its rounds. Left out, they rest. */
  othersPlayOn: z.boolean().optional(),
});
export type PlayoffSettings = z.infer<typeof playoffSettingsSchema>;

/** Entrant numbers, best first: as many as the playoff has, all checked in (`wrong-seeds`). */
export const seedsSchema = z.array(ordinalSchema).max(8).readonly();

/** The results now say `due` where the bracket has `paired`. Nothing moves until the director decides. */
export const playoffQuestionSchema = z.object({
  about: z.enum(['seeds', ...MATCH_NAMES]),
  paired: listOf(ordinalSchema),
  /** Short of a player while an earlier match is open again. */
  due: listOf(ordinalSchema),
});
export type PlayoffQuestion = z.infer<typeof playoffQuestionSchema>;

export const playoffMatchSchema = z.object({
  name: z.enum(MATCH_NAMES),
  /** The better seed first. Fewer than two while a player is not known. */
  sides: listOf(
    z.object({ entrant: ordinalSchema, seed: z.int(), points: z.number(), spread: z.number() }),
  ),
  /** Those that count, and any that is awaited. Seats are in order of play. */
  games: listOf(
    z.object({
      round: ordinalSchema,
      table: ordinalSchema,
      seats: listOf(
        z.object({ entrant: ordinalSchema, score: z.int().nullable(), forfeited: z.boolean() }),
      ),
    }),
  ),
  winner: ordinalSchema.nullable(),
  /** `walkover`: the other has withdrawn. `pairing`: they were paired on, against the results. */
  decidedBy: z.enum(['games', 'spread', 'seed', 'walkover', 'pairing']).nullable(),
});
export type PlayoffMatch = z.infer<typeof playoffMatchSchema>;

export const bracketSchema = z.object({
  firstRound: ordinalSchema,
  seeds: listOf(ordinalSchema),
  matches: listOf(playoffMatchSchema),
  champion: ordinalSchema.nullable(),
  /** Every match is decided, that for third place included. */
  complete: z.boolean(),
  questions: listOf(playoffQuestionSchema),
});
export type PlayoffBracket = z.infer<typeof bracketSchema>;

/** A round's part in the playoff. */
export const playoffRoundSchema = z.object({
  seeds: listOf(ordinalSchema),
  /** `annulled`: the director had it paired anew, and its games decide no place. */
  matches: listOf(
    z.object({ name: z.enum(MATCH_NAMES), entrants: listOf(ordinalSchema), annulled: z.boolean() }),
  ),
});
export type RoundOfPlayoff = z.infer<typeof playoffRoundSchema>;

/**
 * `POST /tournaments/:id/divisions/:division/playoff/review`, by the director: answers every open
 * question. Answers TournamentChange. `redraw` annuls each match whose players change; the next
 * draft pairs it anew. With nothing to decide, it changes nothing.
 */
export const reviewPlayoffSchema = z.object({
  decision: z.enum(['keep', 'redraw']),
  /** For `redraw`: in place of the seeds that the standings give. */
  seeds: seedsSchema.optional(),
  /** The `questions` that were seen. If they have changed since, the answer is 409. */
  questions: z.array(playoffQuestionSchema).max(9).readonly().optional(),
});
export type ReviewPlayoff = z.infer<typeof reviewPlayoffSchema>;

/** The query of `POST /tournaments/:id/finish`. */
export const finishQuerySchema = z.object({
  /** Finishes though a playoff is not played out, which is otherwise `playoff-undecided`. */
  withoutPlayoff: flagSchema.optional(),
});
export type FinishQuery = z.infer<typeof finishQuerySchema>;
