import { TIE_BREAKS } from '@istaka/tournament';
import { z } from 'zod';
import { flagSchema, idSchema, listOf } from './fields.js';
import { playerNumberSchema } from './players.js';
import { entrantInQuerySchema, ordinalSchema } from './tournaments-entrants.js';
import { bracketSchema } from './tournaments-playoff.js';

const tally = { wins: z.number(), losses: z.number(), spread: z.number() };

/** One round of a player's card, and one cell of the cross table. */
export const cardEntrySchema = z.object({
  round: ordinalSchema,
  kind: z.enum(['game', 'pending', 'bye', 'forfeit-win', 'forfeit-loss', 'missed']),
  /** What the round earned. The spread is after the cap and before the penalty. */
  ...tally,
  penalty: z.number(),
  table: ordinalSchema.nullable(),
  gameId: idSchema.nullable(),
  /** 1 started. */
  seat: z.int().nullable(),
  score: z.int().nullable(),
  place: z.int().nullable(),
  opponents: listOf(z.object({ entrant: ordinalSchema, score: z.int().nullable() })),
});
export type TournamentCardEntry = z.infer<typeof cardEntrySchema>;

export const standingSchema = z.object({
  entrant: ordinalSchema,
  playerId: idSchema,
  playerNumber: playerNumberSchema,
  name: z.string(),
  club: z.string().nullable(),
  /** Equal records share a rank. A withdrawn player has none, unless a playoff gave it. */
  rank: z.int().nullable(),
  /** They have no rank, and stand below all others. */
  disqualified: z.boolean(),
  /** Where they stood when the tournament was finished. It differs for those who moved since. */
  rankAtFinish: z.int().nullable(),
  /** What settled this place. `tie` is a shared rank. */
  decidedBy: z.enum(['wins', 'losses', ...TIE_BREAKS, 'tie', 'playoff']).nullable(),
  ...tally,
  opponentsWins: z.number(),
  /** Without byes, forfeits and penalties. */
  played: z.object({ games: z.int(), wins: z.number(), spread: z.number() }),
  firsts: z.int(),
  seconds: z.int(),
  card: listOf(cardEntrySchema),
});
export type TournamentStanding = z.infer<typeof standingSchema>;

export const standingsQuerySchema = z.object({
  /** Left out, every result that is in. */
  afterRound: z.coerce.number().int().min(0).max(200).optional(),
  /** False leaves every `card` empty. Cards are nine tenths of a long event's answer. */
  cards: flagSchema.optional(),
  /** Leaves only this entrant in `players`. */
  entrant: entrantInQuerySchema.optional(),
});
export type StandingsQuery = z.infer<typeof standingsQuerySchema>;

/** `GET /tournaments/:id/divisions/:division/standings`, by anyone. Best first. */
export const standingsSchema = z.object({
  division: ordinalSchema,
  /** How many rounds they cover, and how many results those still lack. */
  rounds: z.int(),
  missingResults: z.int(),
  players: listOf(standingSchema),
  /** Null until it has begun. Its players then stand first, in the order that it gives. */
  playoff: bracketSchema.nullable(),
  highGames: listOf(
    z.object({
      entrant: ordinalSchema,
      score: z.int(),
      round: ordinalSchema,
      table: ordinalSchema,
    }),
  ),
});
export type Standings = z.infer<typeof standingsSchema>;

const positionSchema = z.object({ rank: z.int().nullable(), ...tally });

/** An entrant whose rank or record a changed result moves. */
export const standingMoveSchema = z.object({
  entrant: ordinalSchema,
  playerId: idSchema,
  before: positionSchema,
  after: positionSchema,
});
export type StandingMove = z.infer<typeof standingMoveSchema>;
