// ROUND below stands for /tournaments/:id/divisions/:division/rounds/:round.
import { z } from 'zod';
import { idSchema, listOf, timeSchema } from './fields.js';
import { entrantInQuerySchema, ordinalSchema } from './tournaments-entrants.js';
import { draftRaceSchema } from './tournaments-race.js';
import { playoffRoundSchema, seedsSchema } from './tournaments-playoff.js';
import { ROUND_SYSTEMS } from './tournaments.js';

const entrants = z.array(ordinalSchema).max(5000).readonly();

/**
 * Entrant numbers. Each table is in order of play, so its starter is first.
 * `PUT ROUND/draft`, by the desk, replaces the draft with this; answers TournamentChange.
 * Everyone who is checked in must be in it once (`wrong-seating`, with `entrants`).
 */
export const seatingSchema = z.object({
  tables: z.array(z.array(ordinalSchema).min(2).max(4).readonly()).max(2500).readonly(),
  byes: entrants.default([]),
  /** They sit the round out and earn nothing. */
  resting: entrants.default([]),
});
export type RoundSeating = z.infer<typeof seatingSchema>;

/**
 * `POST ROUND/draft`, by the desk: pairs the next round as a draft, replacing any earlier draft.
 * Answers TournamentChange. `DELETE ROUND/draft` discards it.
 */
export const draftRoundSchema = z.object({
  /** Left out, the round's own. `manual` seats only `pinned`, and leaves the rest resting. */
  system: z.enum(ROUND_SYSTEMS).optional(),
  /** Pair from the standings after this round (0 is the seeding), or from all results so far. */
  standingsAfter: z.union([z.int().min(0).max(200), z.literal('latest')]).optional(),
  /** Settled by hand; the others are paired around it. */
  pinned: seatingSchema.partial().optional(),
  /** In a playoff's first round: in place of the seeds that the standings give. */
  seeds: seedsSchema.optional(),
  /** In a playoff: whether the others are paired too, by `system`. Left out, as the settings say. */
  othersPlayOn: z.boolean().optional(),
});
export type DraftRound = z.infer<typeof draftRoundSchema>;

export const BYE_REASONS = [
  'lowest-ranked',
  'lowest-with-fewest-byes',
  'better-pairing',
  'gibson',
  'round-robin-turn',
  'opponent-withdrawn',
  'chosen-by-director',
] as const;

const pairedSchema = z.object({
  division: ordinalSchema,
  round: ordinalSchema,
  system: z.enum(ROUND_SYSTEMS),
  byes: listOf(z.object({ entrant: ordinalSchema, reason: z.enum(BYE_REASONS) })),
  resting: listOf(ordinalSchema),
  /** Those who cannot be caught, and were paired out of the race. */
  gibsonized: listOf(ordinalSchema),
  /** Null before the playoff. In it, `system` is that of the others' tables. */
  playoff: playoffRoundSchema.nullable(),
});

/** `GET ROUND/draft`, by the desk; 404 while there is none. */
export const draftSchema = pairedSchema.extend({
  /** Give it when publishing, so that what is published is what was seen. */
  version: z.int(),
  tables: listOf(listOf(ordinalSchema)),
  standingsAfter: z.union([z.int(), z.literal('latest')]),
  /** A result that it was paired from, the field, or who is whose clubmate, has changed since. */
  stale: z.boolean(),
  /** In a playoff's first round: those around the cut whom no tie-break parts. */
  tiedAtCut: listOf(ordinalSchema),
  warnings: listOf(
    z.object({
      code: z.enum(['rematch', 'repeated-bye']),
      entrants: listOf(ordinalSchema),
      rounds: listOf(ordinalSchema),
    }),
  ),
  /** In a round with `avoidClubmates`, those of one club who share a table all the same. */
  clubmates: listOf(z.object({ table: ordinalSchema, entrants: listOf(ordinalSchema) })),
  /** Null unless the system is `prize-race`. */
  race: draftRaceSchema.nullable(),
});
export type RoundDraft = z.infer<typeof draftSchema>;

/**
 * `POST ROUND/publication`, by the desk. Publishing a published round changes nothing, and is 200.
 * Refused with `no-draft`, `draft-stale`, `wrong-seating`, or `version-conflict` for another draft.
 * The stale or the other draft comes with the refusal, as its `preview`.
 * `DELETE ROUND/publication` takes back the last round while it has no result (`result-exists`),
 * and voids its games, so that it can be paired again.
 */
export const publishRoundSchema = z.object({
  /** The draft's `version`. */
  expectedVersion: z.int().optional(),
  /** The same, except that a stale draft is then refused with 422 `draft-stale`, and not with 409. */
  draftVersion: z.int().optional(),
  acceptStale: z.boolean().default(false),
});
export type PublishRound = z.infer<typeof publishRoundSchema>;

/**
 * `POST ROUND/reseating`, by the desk: changes a part of a published round, such as two pairs who
 * sat at each other's tables. It must place everyone of the tables that it breaks up, whose games
 * are voided; no other table moves. A table with a result needs `discardResults` (`result-exists`).
 */
export const reseatSchema = seatingSchema.extend({ discardResults: z.boolean().default(false) });
export type Reseat = z.infer<typeof reseatSchema>;

/** `POST ROUND/late-seat`, by the desk: checks the entrant in and seats them against the bye. */
export const lateSeatSchema = z.object({ entrant: ordinalSchema });
export type LateSeat = z.infer<typeof lateSeatSchema>;

/** `PUT ROUND/tables/:table/forfeits`, by the desk: who never came. An empty list takes it back. */
export const forfeitsSchema = z.object({
  entrants: z.array(ordinalSchema).max(4),
  discardResults: z.boolean().default(false),
});
export type Forfeits = z.infer<typeof forfeitsSchema>;

export const scoreLineSchema = z.object({ entrant: ordinalSchema, score: z.int() });
export type ScoreLine = z.infer<typeof scoreLineSchema>;

export const roundTableSchema = z.object({
  number: ordinalSchema,
  /** Null while there is no game to open: before a real board's slip or `POST TABLE/game`, or after a forfeit. */
  gameId: idSchema.nullable(),
  /** `void` was struck out by a ruling, and earns nobody anything. */
  status: z.enum(['awaited', 'played', 'forfeited', 'void']),
  /** In order of play. An amendment gives its scores in this order, without the forfeited. */
  seats: listOf(
    z.object({
      entrant: ordinalSchema,
      score: z.int().nullable(),
      place: z.int().nullable(),
      forfeited: z.boolean(),
    }),
  ),
  /** An imported record that does not say who started. */
  starterUnknown: z.boolean(),
  /**
   * Slips that differ from the result, for the desk only. Amending the result clears them, and so
   * does `DELETE ROUND/tables/:table/rival-slips`, by the desk.
   */
  rivalSlips: listOf(
    z.object({ by: idSchema.nullable(), time: timeSchema, scores: listOf(scoreLineSchema) }),
  ),
  /** What each player last sent from a phone, while the result is awaited. For the desk only. */
  sentResults: listOf(
    z.object({ entrant: ordinalSchema, time: timeSchema, scores: listOf(scoreLineSchema) }),
  ),
  broadcast: z.object({ rackDelay: z.int().nullable() }).nullable(),
});
export type RoundTable = z.infer<typeof roundTableSchema>;

/** `GET ROUND`, by anyone: a published round. */
export const roundSchema = pairedSchema.extend({
  publishedAt: timeSchema,
  tables: listOf(roundTableSchema),
  missingTables: listOf(ordinalSchema),
});
export type TournamentRound = z.infer<typeof roundSchema>;

export const roundQuerySchema = z.object({
  /** Leaves only this entrant's table in `tables`. */
  entrant: entrantInQuerySchema.optional(),
});
export type RoundQuery = z.infer<typeof roundQuerySchema>;
