import { z } from 'zod';
import {
  expectedPreviewSchema,
  flagSchema,
  idSchema,
  listOf,
  nameSchema,
  newNameSchema,
  textSchema,
} from './fields.js';
import { playerNumberSchema, playerSchema } from './players.js';
import { fileProblemSchema } from './problems.js';
import { birthYearSchema } from './register.js';

/** The number of an entrant, a division, a round or a table. */
export const ordinalSchema = z.int().min(1).max(99_999);

/** Only those who are checked in are paired. Whoever is entered after round 1 is checked in. */
export const ENTRANT_STATUSES = ['registered', 'checked-in', 'withdrawn'] as const;

export const disqualificationTermsSchema = z.object({
  /** `forfeit` makes each game that they played a forfeit win for its opponent, in the standings. */
  games: z.enum(['stand', 'forfeit']),
  /** Whether those games go on counting in everyone's ratings, as they were played. */
  rated: z.boolean(),
});
export type DisqualificationTerms = z.infer<typeof disqualificationTermsSchema>;

const seedingSchema = z.number().min(0).max(5000);

export const entrantSchema = z.object({
  number: ordinalSchema,
  playerId: idSchema,
  playerNumber: playerNumberSchema,
  name: z.string(),
  /** Where an official is given a masked name whole: what the public sees in its place. */
  maskedName: z.string().nullable(),
  /** The one that they play for at this event. */
  club: z.string().nullable(),
  /** Shown to the desk only. */
  licence: z.string().nullable(),
  hasAccount: z.boolean(),
  /** The seeding rating. */
  rating: z.number(),
  division: ordinalSchema,
  status: z.enum(ENTRANT_STATUSES),
  /** Of a disqualified entrant, whose `status` is `withdrawn`. */
  disqualification: disqualificationTermsSchema.nullable(),
});
export type TournamentEntrant = z.infer<typeof entrantSchema>;

export const entrantInQuerySchema = z.coerce.number().int().min(1);

/** Two entrants who may be one person. `same-player`: their players were merged; remove one. */
export const duplicateSchema = z.object({
  code: z.enum(['same-player', 'same-licence', 'same-name', 'similar-name']),
  entrant: ordinalSchema,
  earlier: ordinalSchema,
});
export type DuplicateEntrant = z.infer<typeof duplicateSchema>;

export const newEntrantSchema = z.object({
  name: nameSchema,
  /** Settles who the name is: this player, or `new` for another person of the same name. */
  player: z.union([idSchema, z.literal('new')]).optional(),
  /** Left out, the player's own. One that is given becomes the player's own too. */
  club: nameSchema.optional(),
  city: nameSchema.optional(),
  birthYear: birthYearSchema.optional(),
  licence: textSchema(40).optional(),
  /** The seeding rating. Left out, it is the player's own. */
  rating: seedingSchema.optional(),
  /** A division's name; one that is unknown is created. Left out, the first. */
  division: nameSchema.optional(),
});
export type NewEntrant = z.infer<typeof newEntrantSchema>;

/**
 * `POST /tournaments/:id/entrants`, by the desk; answers EntrantsAdded. All are entered or none:
 * an `ambiguous` row refuses with `ambiguous-name`, except in a preview, which stores nothing.
 */
export const addEntrantsSchema = z.object({
  entrants: z.array(newEntrantSchema).min(1).max(5000),
  preview: z.boolean().default(false),
  /** Masks the names of everyone on the list, as for a school event. */
  masked: z.boolean().default(false),
  expectedVersion: expectedPreviewSchema,
});
export type AddEntrants = z.infer<typeof addEntrantsSchema>;

/** Settles rows of a file by their `row`, as `3:PLAYER_ID,7:new`. */
export const choicesSchema = z
  .string()
  .toLowerCase()
  .regex(/^(\d+:(new|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(,|$))*$/, 'Expected 3:ID,7:new');

/**
 * `POST /tournaments/:id/entrants/file`, by the desk. The body is pasted text, CSV or xlsx.
 * Answers EntrantsAdded, or `unreadable-file` with `problems`.
 */
export const uploadEntrantsQuerySchema = z.object({
  preview: flagSchema.default(false),
  masked: flagSchema.default(false),
  /** For the rows that name none. Left out, the first. */
  division: nameSchema.optional(),
  choose: choicesSchema.optional(),
  expectedVersion: expectedPreviewSchema,
});
export type UploadEntrantsQuery = z.infer<typeof uploadEntrantsQuerySchema>;

export const entrantRowSchema = z.object({
  /** Its position in the list, from 1. */
  row: z.int(),
  /** Its line in the file. */
  line: z.int().nullable(),
  name: z.string(),
  club: z.string().nullable(),
  licence: z.string().nullable(),
  rating: z.number().nullable(),
  division: z.string().nullable(),
  /** A `new` player, a `known` one, one who is `entered` already, or an `ambiguous` name. */
  match: z.enum(['new', 'known', 'entered', 'ambiguous']),
  /** The player who was matched, or those whom an ambiguous name fits. */
  candidates: listOf(playerSchema),
  /** For a `new` row that no choice has settled: known players whom it may mean all the same. */
  similar: listOf(playerSchema),
});
export type EntrantRow = z.infer<typeof entrantRowSchema>;

export const entrantsAddedSchema = z.object({
  rows: listOf(entrantRowSchema),
  /** The numbers that the new entrants got, or in a preview would get. */
  added: listOf(ordinalSchema),
  /** Of whom the names could mean. The choices made do not change it. */
  version: z.string(),
  warnings: listOf(fileProblemSchema),
});
export type EntrantsAdded = z.infer<typeof entrantsAddedSchema>;

/**
 * `POST /tournaments/:id/entrants/changes`, by the desk: check in, withdraw, return (`checked-in`),
 * move or reseed. A division and a rating are fixed once the entrant is paired (`entrant-paired`).
 * `DELETE /tournaments/:id/entrants/:number`, by the desk, removes one who was never paired.
 */
export const changeEntrantsSchema = z.object({
  entrants: z.array(ordinalSchema).min(1).max(5000),
  status: z.enum(ENTRANT_STATUSES).optional(),
  division: ordinalSchema.optional(),
  rating: seedingSchema.optional(),
  /** For this event only. Null is no club. */
  club: newNameSchema('label').nullable().optional(),
});
export type ChangeEntrants = z.infer<typeof changeEntrantsSchema>;

/**
 * `POST /tournaments/:id/registration`, by any account, while `may.register`.
 * `DELETE /tournaments/:id/registration` takes the caller off the list, or withdraws them if paired.
 */
export const registerSchema = z.object({ division: ordinalSchema.default(1) });
export type RegisterForTournament = z.infer<typeof registerSchema>;
