// A tournament names its entrants by number, unique across its divisions. Divisions, rounds and
// tables count from 1. "The director" is whoever created it, or an admin; "the desk" is the
// director and the assistants; "the staff" is the desk and the named referees.
import { LOST_GAME_SPREADS, PAIRING_SYSTEMS, TABLE_SIZES, TIE_BREAKS } from '@istaka/tournament';
import { z } from 'zod';
import {
  daySchema,
  flagSchema,
  hashSchema,
  idSchema,
  listOf,
  nameSchema,
  namesSchema,
  pointsSchema,
  textSchema,
  timeSchema,
} from './fields.js';
import { rulesChoiceSchema, settingsSchema } from './game-settings.js';
import { pageQuerySchema } from './pages.js';
import { duplicateSchema, entrantSchema, ordinalSchema } from './tournaments-entrants.js';
import { tableAddressSchema } from './tournaments-hall.js';
import { bracketSchema, playoffSettingsSchema } from './tournaments-playoff.js';

export const TOURNAMENT_STATUSES = ['planned', 'running', 'finished', 'cancelled'] as const;
export const TOURNAMENT_MODES = ['board', 'online'] as const;
export const ROUND_SYSTEMS = [...PAIRING_SYSTEMS, 'manual'] as const;

const awardSchema = z.object({ wins: z.literal([0, 0.5, 1]), spread: pointsSchema });

export const roundPlanSchema = z.object({
  system: z.enum(ROUND_SYSTEMS),
  /** King of the hill allows rematches unless this is set. */
  avoidRematches: z.boolean().default(false),
  /** Keeps entrants of one club apart where that takes no rematch. */
  avoidClubmates: z.boolean().optional(),
});
export type RoundPlan = z.infer<typeof roundPlanSchema>;

const formatSchema = z.object({
  startsOn: daySchema,
  /** At real boards, with slips; or online, where publishing a round creates its games. */
  mode: z.enum(TOURNAMENT_MODES).default('board'),
  rated: z.boolean().default(true),
  tableSize: z.literal(TABLE_SIZES).default(2),
  /** One for each round. */
  rounds: z.array(roundPlanSchema).min(1).max(200).readonly(),
  bye: awardSchema.default({ wins: 1, spread: 50 }),
  forfeitWin: awardSchema.default({ wins: 1, spread: 50 }),
  forfeitLoss: awardSchema.default({ wins: 0, spread: -50 }),
  spreadCap: z.int().min(1).max(9999).nullable().default(null),
  /**
   * For a loser with the higher score, as on time or by resigning: `no-gain` moves neither spread,
   * and `scores` counts the difference. A request that leaves it out changes nothing, and gives a
   * new tournament `no-gain`. A stored tournament without it has `scores`.
   */
  lostGameSpread: z.enum(LOST_GAME_SPREADS).optional(),
  /** By division, the hall's number for its table 1. A request that leaves it out changes nothing. */
  firstTables: z.array(z.int().min(1).max(9999)).max(50).readonly().optional(),
  tieBreaks: z.array(z.enum(TIE_BREAKS)).max(TIE_BREAKS.length).readonly().default(['spread']),
  /**
   * For king-of-the-hill and prize-race rounds. `threshold` is the spread that one round can make
   * up. Null turns the rule off for king of the hill, and leaves a prize race with the default.
   */
  gibson: z
    .object({ threshold: z.int().min(0).max(9999), prizes: z.int().min(1).max(100) })
    .nullable()
    .default({ threshold: 500, prizes: 3 }),
  selfRegistration: z.boolean().default(false),
});

export const tournamentSettingsSchema = formatSchema.extend({
  lexicon: z.string(),
  game: settingsSchema,
  playoff: playoffSettingsSchema.optional(),
  seedingList: idSchema.optional(),
});
export type TournamentSettings = z.infer<typeof tournamentSettingsSchema>;

/**
 * `POST /tournaments`, by a director or admin. `PUT /tournaments/:id/settings`, by the director.
 * Both answer TournamentChange. Saving before round 1 reads the seeding ratings afresh, and they
 * then stay frozen. After it, mode, rated, lexicon, game and seedingList are fixed
 * (`setting-locked`).
 */
export const configureTournamentSchema = formatSchema.extend({
  name: nameSchema,
  venue: textSchema(200).nullable().default(null),
  /** Public lists leave it out, and anyone who has its link can open it. Left out, unchanged. */
  unlisted: z.boolean().optional(),
  /**
   * Division n is `divisions[n - 1]`. Entrants follow their division's name. Only an empty one can be
   * dropped, and only one without a round or a draft can move.
   */
  divisions: z.array(nameSchema).min(1).max(50).default(['A']),
  /** Left out: the current version, or the one that the tournament has already. */
  lexicon: hashSchema.optional(),
  /** By default the `tournament` preset, with 10 minutes to join. The pairing names the starter. */
  game: rulesChoiceSchema.optional(),
  /** Null is none. Left out, unchanged. Once it has begun, no change may undo what was played. */
  playoff: playoffSettingsSchema.nullable().optional(),
  /** The official list that seeds those who are on it. Null is none. Left out, unchanged. */
  seedingList: idSchema.nullable().optional(),
});
export type ConfigureTournament = z.infer<typeof configureTournamentSchema>;
export type ConfigureTournamentInput = z.input<typeof configureTournamentSchema>;

/**
 * The answer to a command, unless its schema names another. These take no body:
 * - `POST /tournaments/:id/finish`, by the director; refused with `results-missing`, `dispute-open`
 *   or `playoff-undecided`.
 * - `POST /tournaments/:id/cancellation`, by the director, while no round is published.
 * - `POST /tournaments/:id/reopen`, by the director, undoes either. Amendments and rulings need no reopening.
 */
export const tournamentChangeSchema = z.object({ id: idSchema, version: z.int() });
export type TournamentChange = z.infer<typeof tournamentChangeSchema>;

/** `PUT /tournaments/:id/staff`, by the director. Any player with an account may be named. */
export const staffSchema = z.object({
  assistants: z.array(idSchema).max(50).readonly(),
  referees: z.array(idSchema).max(50).readonly(),
});
export type Staff = z.infer<typeof staffSchema>;

export const listedTournamentSchema = z.object({
  id: idSchema,
  name: z.string(),
  venue: z.string().nullable(),
  unlisted: z.boolean(),
  startsOn: daySchema,
  mode: z.enum(TOURNAMENT_MODES),
  status: z.enum(TOURNAMENT_STATUSES),
  selfRegistration: z.boolean(),
  entrants: z.int(),
  roundsPlanned: z.int(),
  roundsPaired: z.int(),
});
export type ListedTournament = z.infer<typeof listedTournamentSchema>;

/** `GET /tournaments`, by anyone: a page of ListedTournament, latest first. */
export const tournamentsQuerySchema = pageQuerySchema.extend({
  status: z.enum(TOURNAMENT_STATUSES).optional(),
  /** Only those on whose staff the caller is. For an admin, all. */
  mine: flagSchema.optional(),
});
export type TournamentsQuery = z.infer<typeof tournamentsQuerySchema>;

/** `GET /players/:id/tournaments`, by anyone: a page of these, latest first. */
export const playersTournamentSchema = listedTournamentSchema.extend({
  entrant: ordinalSchema,
  division: ordinalSchema,
  divisionName: z.string(),
  rank: z.int().nullable(),
  wins: z.number(),
  losses: z.number(),
  spread: z.number(),
});
export type PlayersTournament = z.infer<typeof playersTournamentSchema>;

/** `GET /tournaments/:id`, by anyone. Other answers leave it to this one to name the entrants. */
export const tournamentSchema = z.object({
  id: idSchema,
  version: z.int(),
  name: z.string(),
  venue: z.string().nullable(),
  unlisted: z.boolean(),
  status: z.enum(TOURNAMENT_STATUSES),
  createdAt: timeSchema,
  settings: tournamentSettingsSchema,
  director: idSchema,
  staff: staffSchema,
  /** Of the director and the staff. */
  names: namesSchema,
  divisions: listOf(
    z.object({
      number: ordinalSchema,
      name: z.string(),
      /** The hall's number for its table 1. Routes and answers count each division's from 1. */
      firstTable: ordinalSchema,
      /** The published ones. */
      rounds: listOf(
        z.object({
          number: ordinalSchema,
          missingTables: listOf(ordinalSchema),
          /** Those with a rival slip. Empty unless the caller is on the desk. */
          contestedTables: listOf(ordinalSchema),
        }),
      ),
      hasDraft: z.boolean(),
      /** Null until its first round is published. */
      playoff: bracketSchema.nullable(),
    }),
  ),
  entrants: listOf(entrantSchema),
  /** Empty unless the caller is on the desk. */
  duplicates: listOf(duplicateSchema),
  openDisputes: listOf(idSchema),
  /** The tables whose players sent different scores. Empty unless the caller is on the desk. */
  disagreements: listOf(tableAddressSchema),
  /** The tables of the current rounds that are being broadcast. */
  broadcasts: listOf(tableAddressSchema),
  /** Its words are judged by the default list, which only approximates TDK's dictionary. */
  approximateLexicon: z.boolean(),
  /** The caller's own entrant number. */
  me: ordinalSchema.nullable(),
  may: z.object({
    direct: z.boolean(),
    keepDesk: z.boolean(),
    register: z.boolean(),
    lookUpWords: z.boolean(),
  }),
});
export type Tournament = z.infer<typeof tournamentSchema>;

/** `GET /hall`, by any account: where phones in the hall reach this server. */
export const hallSchema = z.object({
  /** No other device can connect, so `addresses` is empty. Start with `--host 0.0.0.0`. */
  loopbackOnly: z.boolean(),
  /** As `http://192.168.1.20:3000`. */
  addresses: listOf(z.string()),
});
export type Hall = z.infer<typeof hallSchema>;
