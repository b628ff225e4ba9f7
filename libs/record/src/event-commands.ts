import {
  BOT_LEVELS,
  CHALLENGE_RULES,
  DECISIONS,
  DISPUTE_KINDS,
  ENDINGS,
  GAME_KINDS,
  LEAVE_REASONS,
  NOTE_KINDS,
  ORIGIN_KINDS,
  OUT_BONUS_RULES,
  SQUARE_PATTERN,
  STALEMATE_RULES,
  STOP_REASONS,
  TILE_SET_IDS,
  type GameCommand,
  type GameSetup,
  type GameState,
  type Move,
  tileSetOf,
} from '@istaka/rules';
import { z } from 'zod';
import type { ChainedEvent } from './chain.js';
import { hashSchema } from './record.js';
import { entrySchemaOf, remedySchemaOf, tilesSchema, turnSchema } from './sheet-shapes.js';
import { rulesVersionSchema } from './verify-rules.js';

export const setupSchema: z.ZodType<GameSetup> = z.strictObject({
  kind: z.enum(GAME_KINDS),
  players: z.array(z.string()).min(2).max(4),
  bots: z.array(z.int()),
  botLevel: z.enum(BOT_LEVELS).optional(),
  openMinutes: z.number().positive().optional(),
  rated: z.boolean(),
  rulesVersion: rulesVersionSchema,
  rules: z.strictObject({
    ending: z.enum(ENDINGS),
    starter: z.string(),
    challenge: z.enum(CHALLENGE_RULES),
    exchangeMinimum: z.int(),
    stalemate: z.enum(STALEMATE_RULES),
    outBonus: z.enum(OUT_BONUS_RULES),
    clock: z.strictObject({ minutes: z.number(), overtimeMinutes: z.number() }).nullable(),
    joinMinutes: z.number(),
    disputeHours: z.number(),
  }),
  tileSet: z.enum(TILE_SET_IDS),
  board: z.literal('standard'),
  lexicon: hashSchema.nullable(),
  seedHash: hashSchema.nullable(),
  origin: z
    .strictObject({ kind: z.enum(ORIGIN_KINDS), id: z.string(), round: z.int().nullable() })
    .nullable(),
});

export type CommandReader = (event: ChainedEvent) => GameCommand | null;

/**
 * Reads, from the first event of a decision, the command that must have caused it. Only the
 * player's choices are read: whatever follows from them is worked out again and compared.
 */
export function commandReader(state: GameState): CommandReader {
  const seat = z.int().min(0).lt(state.seats.length);
  const letter = z.enum([...tileSetOf(state).alphabet]);
  const placed = z.array(
    z.object({ square: z.string().regex(SQUARE_PATTERN), letter, blank: z.boolean() }),
  );
  const entry = entrySchemaOf(seat);
  const remedy = remedySchemaOf(seat);
  const disputeId = z.string();
  const declared = z.array(z.int());
  const time = z.iso.datetime();

  const reads = <Fields>(
    schema: z.ZodType<Fields>,
    command: (fields: Fields) => GameCommand,
  ): z.ZodType<GameCommand> => schema.transform(command);
  const move = (by: number, chosen: Move): GameCommand => ({
    type: 'move',
    seat: by,
    move: chosen,
  });
  const passes = reads(z.object({ seat }), (e) => move(e.seat, { type: 'pass' }));

  const readers = new Map<string, z.ZodType<GameCommand>>(
    Object.entries({
      PlayerJoined: reads(z.object({ seat, entropy: hashSchema.nullable() }), (e) => ({
        type: 'join',
        ...e,
      })),
      GameOpened: reads(z.object({ seat }), (e) => ({ type: 'open', ...e })),
      TilesPlaced: reads(z.object({ seat, tiles: placed }), (e) =>
        move(e.seat, { type: 'place', tiles: e.tiles }),
      ),
      TilesExchanged: reads(z.object({ seat, tiles: tilesSchema }), (e) =>
        move(e.seat, { type: 'exchange', tiles: e.tiles }),
      ),
      TurnPassed: passes,
      PlayAccepted: passes,
      PlayChallenged: reads(z.object({ seat, words: z.array(z.string()) }), (e) =>
        move(e.seat, { type: 'challenge', words: e.words }),
      ),
      PlayerLeft: reads(z.object({ seat, reason: z.enum(LEAVE_REASONS) }), (e) =>
        e.reason === 'resigned' ? move(e.seat, { type: 'resign' }) : { type: 'enforce-deadline' },
      ),
      GameVoided: reads(
        z.object({ reason: z.enum(['declined', 'cancelled', 'withdrawn', 'lapsed']) }),
        ({ reason }) =>
          reason === 'lapsed' ? { type: 'enforce-deadline' } : { type: 'call-off', reason },
      ),
      ClockStopped: reads(z.object({ reason: z.enum(STOP_REASONS) }), (e) => ({
        type: 'stop-clock',
        ...e,
      })),
      ClockResumed: reads(z.unknown(), () => ({ type: 'resume-clock' })),
      TimeCredited: reads(z.object({ from: time, to: time }), (e) => ({
        type: 'credit-outage',
        ...e,
      })),
      EntryRecorded: reads(entry, (e) => ({ type: 'record-entry', entry: e })),
      EntryStruck: reads(z.unknown(), () => ({ type: 'strike-entry' })),
      GameEnded: reads(z.object({ declared }), (e) => ({ type: 'declare-result', ...e })),
      ResultAmended: reads(z.object({ declared, reasonHash: hashSchema }), (e) => ({
        type: 'amend-result',
        ...e,
      })),
      GameSettled: reads(z.unknown(), () => ({ type: 'settle' })),
      CopyMarked: reads(z.object({ of: z.string() }), (e) => ({ type: 'mark-copy', ...e })),
      CopyUnmarked: reads(z.unknown(), () => ({ type: 'unmark-copy' })),
      GameSetApart: reads(z.object({ from: z.array(z.string()) }), (e) => ({
        type: 'set-apart',
        ...e,
      })),
      GameMadeRated: reads(z.unknown(), () => ({ type: 'make-rated' })),
      RatingAnnulled: reads(z.unknown(), () => ({ type: 'annul-rating', annulled: true })),
      RatingRestored: reads(z.unknown(), () => ({ type: 'annul-rating', annulled: false })),
      SeatReassigned: reads(
        z.object({ seat, playerId: z.string(), reasonHash: hashSchema }),
        (e) => ({ type: 'reassign-seat', ...e }),
      ),
      DisputeOpened: reads(
        z.object({
          disputeId,
          kind: z.enum(DISPUTE_KINDS),
          word: z.string().nullable(),
          turn: turnSchema.nullable(),
          reasonHash: hashSchema,
        }),
        (filing) => ({ type: 'open-dispute', filing }),
      ),
      DisputeNoted: reads(
        z.object({ disputeId, kind: z.enum(NOTE_KINDS), contentHash: hashSchema }),
        (note) => ({ type: 'note-dispute', note }),
      ),
      RulingMade: reads(
        z.object({
          disputeId,
          decision: z.enum(DECISIONS),
          appeal: z.boolean(),
          reasonHash: hashSchema,
          remedies: z.array(remedy),
        }),
        ({ remedies, ...ruling }) => ({ type: 'rule', ruling, remedies }),
      ),
    }),
  );
  return ({ type, data, sealed }) =>
    readers.get(type)?.safeParse(Object.assign({}, data, sealed)).data ?? null;
}
