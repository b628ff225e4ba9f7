// The source of docs/record.schema.json and docs/receipt.schema.json: see ../scripts.
import {
  DECISIONS,
  DISPUTE_KINDS,
  END_REASONS,
  LEAVE_REASONS,
  NOTE_KINDS,
  SQUARE_PATTERN,
  STOP_REASONS,
  VOID_REASONS,
  type GameEvent,
} from '@istaka/rules';
import { z } from 'zod';
import { setupSchema } from './event-commands.js';
import { keptReceiptSchema } from './kept-receipt.js';
import { chainedEventSchema, hashSchema as hash, receiptSchema, recordSchema } from './record.js';
import {
  hiddenEntrySchema,
  publicEntrySchemaOf,
  remedySchemaOf,
  tilesSchema as tiles,
  turnSchema as turn,
} from './sheet-shapes.js';

/** An event that is added or changed does not compile until its shape here agrees. */
type Shapes = {
  readonly [Event in GameEvent as Event['type']]: readonly [
    data: z.ZodType<Event['data']>,
    ...(Event['sealed'] extends object ? [sealed: z.ZodType<Event['sealed']>] : []),
  ];
};

const object = z.strictObject;
const seat = z.int().min(0).max(3);
const integer = z.int();
const count = z.int().nonnegative();
const text = z.string();
const flag = z.boolean();
const time = z.iso.datetime();
const totals = z.array(integer);
const nothing = object({});
const timed = object({ seat, elapsedMs: count });
const remedy = remedySchemaOf(seat);
const placed = object({ square: text.regex(SQUARE_PATTERN), letter: text.length(1), blank: flag });
const settledSeat = object({
  played: integer,
  adjustment: integer,
  rackPenalty: integer,
  outBonus: integer,
  overtime: integer,
  score: integer,
  place: z.int().min(1).max(4),
});

const SHAPES: Shapes = {
  GameCreated: [setupSchema],
  PlayerJoined: [object({ seat, entropy: hash.nullable() })],
  TilesDrawn: [
    object({ seat, purpose: z.enum(['start', 'rack', 'refill', 'exchange']), count }),
    object({ tiles }),
  ],
  GameStarted: [object({ starter: seat })],
  GameOpened: [object({ seat })],
  TilesPlaced: [
    timed.extend({
      tiles: z.array(placed),
      words: z.array(object({ word: text, score: count })),
      bonus: count,
      score: count,
    }),
  ],
  TurnPassed: [timed],
  TilesExchanged: [timed.extend({ count }), object({ tiles })],
  PlayChallenged: [
    timed.extend({ words: z.array(text), valid: flag, bonus: count, turnLost: flag }),
  ],
  PlayAccepted: [timed],
  PlayerLeft: [timed.extend({ reason: z.enum(LEAVE_REASONS) })],
  ClockStopped: [object({ reason: z.enum(STOP_REASONS) })],
  ClockResumed: [nothing],
  TimeCredited: [object({ from: time, to: time, ms: count })],
  EntryRecorded: [publicEntrySchemaOf(seat), hiddenEntrySchema],
  EntryStruck: [object({ turn })],
  GameEnded: [
    object({
      reason: z.enum(END_REASONS),
      playedOn: z.iso.date(),
      recordingNumber: integer,
      declared: totals.nullable(),
    }),
  ],
  ResultAmended: [object({ declared: totals, reasonHash: hash })],
  GameVoided: [object({ reason: z.enum(VOID_REASONS) })],
  GameReinstated: [nothing],
  SeedRevealed: [object({ seed: hash })],
  GameSettled: [object({ settles: count, seats: z.array(settledSeat) })],
  CopyMarked: [object({ of: text })],
  CopyUnmarked: [nothing],
  GameSetApart: [object({ from: z.array(text) })],
  GameMadeRated: [nothing],
  RatingAnnulled: [nothing],
  RatingRestored: [nothing],
  SeatReassigned: [object({ seat, playerId: text, reasonHash: hash })],
  DisputeOpened: [
    object({
      disputeId: text,
      kind: z.enum(DISPUTE_KINDS),
      turn: turn.nullable(),
      reasonHash: hash,
    }),
    object({ word: text.nullable() }),
  ],
  DisputeNoted: [object({ disputeId: text, kind: z.enum(NOTE_KINDS), contentHash: hash })],
  RulingMade: [
    object({ disputeId: text, decision: z.enum(DECISIONS), appeal: flag, reasonHash: hash }),
    object({ remedies: z.array(remedy) }),
  ],
};

export const EVENT_TYPES = Object.keys(SHAPES);

function published(schema: z.ZodType, title: string, parts: Record<string, z.ZodType>): object {
  const metadata = z.registry<{ id?: string; title?: string }>().add(schema, { title });
  for (const [id, part] of Object.entries(parts)) metadata.add(part, { id });
  return z.toJSONSchema(schema, { io: 'input', metadata });
}

/** JSON Schemas of draft 2020-12, by the name of their file. */
export function jsonSchemas(): Record<string, object> {
  const envelope = chainedEventSchema.omit({ sealed: true }).extend({ schema: z.literal(1) });
  const events = Object.entries(SHAPES).map(([type, [data, sealed]]) => {
    const sealing = sealed ? { commitment: hash, sealed } : { commitment: z.null() };
    return [type, envelope.extend({ type: z.literal(type), data, ...sealing })] as const;
  });
  const record = recordSchema.extend({
    events: z.array(z.union(events.map(([, event]) => event))).min(1),
  });
  const shared = { hash, head: receiptSchema };
  const { time: eventTime, version, previous, actor } = envelope.shape;
  const fields = { eventTime, version, previous, actor, integer, count, seat, tiles, time };
  const parts = { ...shared, ...fields, remedy, ...Object.fromEntries(events) };
  return {
    'record.schema.json': published(record, 'An Istaka record', parts),
    'receipt.schema.json': published(keptReceiptSchema, 'An Istaka receipt', shared),
  };
}
