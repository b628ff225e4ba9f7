import { POOLS, type ListPublished, type RatingRulesEvent } from '@istaka/rating';
import { EVENT_LEAF_KINDS, receiptSchema, type Leaf, type LeafPart } from '@istaka/record';
import { GAME_KINDS, GAME_STATUSES, ORIGIN_KINDS, VOID_REASONS } from '@istaka/rules';
import { z } from 'zod';

export const id = z.guid();
export const publicKey = z.string().regex(/^[\da-f]{64}$/);
const day = z.string().regex(/^\d{4}-\d\d-\d\d$/);
const dated = { time: z.iso.datetime(), backFilled: z.literal(true).optional() };
const pool = z.enum(POOLS).nullable();

const gameLeaf = z
  .object({
    kind: z.literal('game'),
    ...dated,
    id,
    head: receiptSchema.omit({ stream: true }),
    gameKind: z.enum(GAME_KINDS),
    origin: z.object({ kind: z.enum(ORIGIN_KINDS), id: z.string() }).nullable(),
    players: z.array(id).min(2),
    seedHash: z.string().nullable(),
    status: z.enum(GAME_STATUSES),
    started: z.boolean(),
    rated: z.boolean(),
    voidReason: z.enum(VOID_REASONS).nullable(),
    copyOf: id.nullable(),
    result: z
      .object({
        playedOn: day,
        recordingNumber: z.number(),
        scores: z.array(z.int()),
        places: z.array(z.int()),
      })
      .nullable(),
  })
  .refine(({ players, result }) => !result || result.places.length === players.length);

export const entrySchema = z.discriminatedUnion('kind', [
  gameLeaf,
  z.object({
    kind: z.literal('start'),
    ...dated,
    formatVersion: z.int(),
    origin: z.string(),
    publicKey,
    previous: z.string().nullable(),
  }),
  z.object({
    kind: z.literal('key'),
    ...dated,
    publicKey,
    endorsedBy: publicKey,
    signature: receiptSchema.shape.signature,
  }),
  z.object({
    kind: z.enum(EVENT_LEAF_KINDS),
    ...dated,
    id,
    version: z.int(),
    actor: id.nullable(),
    type: z.string(),
    schema: z.int(),
    data: z.record(z.string(), z.unknown()),
  }),
  z.object({
    kind: z.literal('official'),
    ...dated,
    actor: id,
    action: z.string(),
    id: z.string().nullable(),
  }),
  z.object({
    kind: z.literal('part'),
    of: z.string(),
    part: z.int(),
    parts: z.int(),
    text: z.string(),
  }),
]) satisfies z.ZodType<Leaf | LeafPart>;

export const KNOWN_KINDS: ReadonlySet<unknown> = new Set([
  ...EVENT_LEAF_KINDS,
  ...['start', 'key', 'game', 'official', 'part'],
]);

const event = <Type extends string, Data extends z.ZodRawShape>(type: Type, data: Data) =>
  z.object({ type: z.literal(type), data: z.object(data) });

export const mergeEventSchema = z.discriminatedUnion('type', [
  event('PlayersMerged', { playerId: id, into: id }),
  event('AccountLinked', { playerId: id, into: id }),
  event('MergeUndone', { playerId: id }),
]);
export type MergeEvent = z.infer<typeof mergeEventSchema>;

export const ratingRulesEventSchema = z.discriminatedUnion('type', [
  event('PolicySet', {
    from: day.nullable(),
    policy: z.object({
      initial: z.number(),
      provisionalK: z.number(),
      establishedK: z.number(),
      provisionalGames: z.number(),
    }),
  }),
  event('InitialRatingsGiven', {
    ratings: z.array(z.object({ playerId: id, rating: z.number().nullable() })),
    reasonHash: z.string(),
  }),
  event('PoolChosen', { originId: z.string(), pool }),
]) satisfies z.ZodType<RatingRulesEvent>;

export const rankedRatingSchema = z.object({
  playerId: id,
  rank: z.int(),
  rating: z.number(),
  games: z.int(),
});

export const listPublishedSchema = event('ListPublished', {
  rules: z.object({ asOf: day, pool, minimumGames: z.int(), activeMonths: z.int().nullable() }),
  log: z.object({ origin: z.string(), size: z.int() }),
  entries: z.array(rankedRatingSchema),
  earlier: z
    .object({
      id,
      ratings: z.array(z.object({ playerId: id, rating: z.number(), correction: z.number() })),
    })
    .optional(),
}) satisfies z.ZodType<ListPublished>;
export type LoggedList = ListPublished['data'];
