import { normalForm } from '@istaka/lexicon';
import { TILE_SET_IDS } from '@istaka/rules';
import { z } from 'zod';
import {
  expectedPreviewSchema,
  daySchema,
  flagSchema,
  hashSchema,
  idSchema,
  listOf,
  nameSchema,
  pointsSchema,
  squareSchema,
} from './fields.js';
import { rulesChoiceSchema } from './game-settings.js';
import { gameEventSchema, replaySchema, versionedSchema } from './games.js';
import { rulesTypeSchema } from './rules-types.js';

// A sheet may be in either tile set, and Turkish casing would spoil English, so none is applied.
const letter = z
  .string()
  .overwrite(normalForm)
  .regex(/^[A-ZÇĞİÖŞÜ]$/, 'Expected one capital letter');
export const sheetTilesSchema = z.array(z.union([letter, z.literal('?')])).max(30);

const line = z.object({
  seat: z.int().min(0).max(3),
  score: pointsSchema.nullable().default(null),
  total: pointsSchema.nullable().default(null),
  rack: sheetTilesSchema.default([]),
  exchanged: sheetTilesSchema.default([]),
});

export const sheetEntrySchema = z.discriminatedUnion('kind', [
  line.extend({
    kind: z.literal('play'),
    tiles: z
      .array(z.object({ square: squareSchema, letter, blank: z.boolean().default(false) }))
      .max(15),
  }),
  line.extend({ kind: z.literal('exchange'), count: z.int().min(1).max(7) }),
  line.extend({ kind: z.literal(['out-bonus', 'rack-penalty']), tiles: sheetTilesSchema }),
  line.extend({ kind: z.literal(['pass', 'withdrawal', 'challenge-bonus', 'time-penalty']) }),
]);

/** A known player, or a name: that of exactly one player, or of a new one without an account. */
export const playerChoiceSchema = z.union([
  z.object({ playerId: idSchema }),
  z.object({ name: nameSchema }),
]);
export type PlayerChoice = z.infer<typeof playerChoiceSchema>;

export const startRecordingSchema = z.object({
  players: z.array(playerChoiceSchema).min(2).max(4),
  rated: z.boolean().default(true),
  rules: rulesChoiceSchema.optional(),
  lexicon: hashSchema.optional(),
});
export type StartRecording = z.infer<typeof startRecordingSchema>;

export const recordEntriesSchema = versionedSchema.extend({
  entries: z.array(sheetEntrySchema).min(1).max(200),
});
export type RecordEntries = z.infer<typeof recordEntriesSchema>;

export const declareResultSchema = versionedSchema.extend({
  /** The totals on the signed slip. Left out, they are those of the sheet. */
  declared: z.array(pointsSchema).min(2).max(4).optional(),
  playedOn: daySchema.optional(),
});
export type DeclareResult = z.infer<typeof declareResultSchema>;

const findingSchema = rulesTypeSchema('Finding');

const auditedSheetSchema = z.object({
  entries: listOf(rulesTypeSchema('SheetEntry')),
  rows: listOf(rulesTypeSchema('SheetRow')),
  findings: listOf(findingSchema),
  computedTotals: listOf(z.int()),
});
export type AuditedSheet = z.infer<typeof auditedSheetSchema>;

export const auditSchema = replaySchema.extend({
  events: listOf(gameEventSchema),
  /** The game as a score sheet: as it was entered, or as the service dealt it. */
  sheet: auditedSheetSchema,
  /** The sheet as rulings have corrected it, where any has. */
  correctedSheet: auditedSheetSchema.nullable(),
  /** The totals that a real table declared. */
  declared: listOf(z.int()).nullable(),
  sheetOpen: z.boolean(),
});
export type Audit = z.infer<typeof auditSchema>;

export const uploadGameQuerySchema = z.object({
  /** Show what would be imported, and store nothing. */
  preview: flagSchema.default(false),
  tiles: z.enum(TILE_SET_IDS).optional(),
  playedOn: daySchema.optional(),
  /** Settles who a name in the file is. */
  player1: idSchema.optional(),
  player2: idSchema.optional(),
  player3: idSchema.optional(),
  player4: idSchema.optional(),
  /** A result slip that is to be given the file's moves. */
  game: idSchema.optional(),
  /** The game did end where the file does, though the file shows no whole ending. */
  finished: flagSchema.optional(),
  expectedVersion: expectedPreviewSchema,
});
export type UploadGameQuery = z.infer<typeof uploadGameQuerySchema>;

export const gameFileQuerySchema = z.object({
  /** The program that is to read the file. They differ in how a rack penalty is written. */
  for: z.enum(['macondo', 'quackle']).default('macondo'),
});
export type GameFileQuery = z.infer<typeof gameFileQuerySchema>;

export const uploadedGameSchema = z.object({
  gameId: idSchema,
  /** The same game was uploaded before, so nothing is added. */
  repeat: z.boolean(),
  /** A game that came in another way with the same people, scores and day. Only one of them counts. */
  sameAs: idSchema.nullable(),
  /** The file holds the game's whole ending. If not, it may be cut off. */
  finished: z.boolean(),
  /** The game is an open score sheet, with no result until an official declares one. */
  leftOpen: z.boolean(),
  /** The file counts going out by the other `outBonus` rule, and was restated by the game's. */
  endingRestated: z.boolean(),
  /** Of whom the names could mean, or of the slip. The choices made do not change it. */
  version: z.string(),
  tileSet: z.enum(TILE_SET_IDS),
  players: listOf(z.object({ name: z.string(), isNew: z.boolean() })),
  declaredTotals: listOf(z.int()),
  computedTotals: listOf(z.int()),
  findings: listOf(z.object({ line: z.int(), finding: findingSchema })),
  /** What the reader skipped or assumed, with its own code for why. */
  warnings: listOf(z.object({ line: z.int(), code: z.string(), message: z.string() })),
});
export type UploadedGame = z.infer<typeof uploadedGameSchema>;
