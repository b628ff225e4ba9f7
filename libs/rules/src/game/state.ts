import { EMPTY_BOARD, type Board } from '../board.js';
import type { SheetEntry } from '../sheet/entry.js';
import { TILE_SETS, type Tile, type TileSet } from '../tiles.js';
import type {
  Decision,
  DisputeKind,
  Ending,
  GameSetup,
  NoteKind,
  Remedy,
  Settlement,
  StopReason,
  VoidReason,
} from './events.js';
import { rulesVersionOf } from './rules-version.js';

export const GAME_STATUSES = ['waiting', 'playing', 'ended', 'settled', 'void'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

export interface BestPlay {
  readonly word: string;
  readonly score: number;
  readonly turn: number;
}

export interface Seat {
  readonly playerId: string;
  readonly joined: boolean;
  readonly entropy: string | null;
  readonly rack: readonly Tile[];
  /** Points from play alone, without rulings or the settlement. */
  readonly score: number;
  readonly usedMs: number;
  readonly passRun: number;
  readonly scorelessRun: number;
  readonly bestPlay: BestPlay | null;
}

/** What is needed to take the last play back, for as long as it can be challenged. */
export interface OpenPlay {
  readonly seat: number;
  readonly words: readonly string[];
  readonly drawn: readonly Tile[];
  readonly boardBefore: Board;
  readonly seatsBefore: readonly Seat[];
}

/** Times the current turn, or the wait for players before the first. */
export interface TurnTimer {
  readonly bankedMs: number;
  readonly since: number;
  readonly stopped: StopReason | null;
}

export interface DisputeState {
  readonly id: string;
  readonly kind: DisputeKind;
  readonly word: string | null;
  readonly turn: number | null;
  readonly openedBy: string | null;
  readonly openedAt: string;
  readonly reasonHash: string;
  readonly notes: readonly NoteState[];
  readonly stage: 'open' | 'ruled' | 'appealed' | 'final';
  readonly rulings: readonly RulingState[];
}

export interface NoteState {
  readonly kind: NoteKind;
  readonly by: string | null;
  readonly time: string;
  readonly contentHash: string;
}

export interface RulingState {
  readonly version: number;
  readonly by: string | null;
  readonly time: string;
  readonly decision: Decision;
  readonly reasonHash: string;
  readonly remedies: readonly Remedy[];
}

/** Who played and what they scored, as the game stood before a correction. */
export interface EarlierResult {
  readonly players: readonly string[];
  readonly scores: readonly number[];
  /** The time of the correction. */
  readonly until: string;
}

export interface GameState {
  readonly version: number;
  /** As created, but for what `SeatReassigned` and `GameMadeRated` have changed. */
  readonly setup: GameSetup;
  readonly createdAt: string;
  readonly started: boolean;
  /** The seats for which the clocks still wait: they have neither opened the game nor moved. */
  readonly unopened: readonly number[];
  /** The versions of the `GameOpened` events. */
  readonly openings: readonly number[];
  readonly seats: readonly Seat[];
  readonly board: Board;
  /** Always in bag order, which is what makes a draw reproducible. */
  readonly bag: readonly Tile[];
  /** Exchanged tiles, which go back only once their replacements are drawn. */
  readonly setAside: readonly Tile[];
  readonly tilesDrawn: number;
  readonly toMove: number;
  readonly turns: number;
  readonly timer: TurnTimer;
  readonly openPlay: OpenPlay | null;
  /** The seats that are still owed their last turn, once the bag has run out. */
  readonly lastRound: readonly number[] | null;
  /** The seats that resigned or forfeited, earliest first. */
  readonly leavers: readonly number[];
  /** The score sheet of a game from a real board, as it was entered. */
  readonly sheet: readonly SheetEntry[];
  readonly ending: (Ending & { readonly time: string }) | null;
  readonly voided: VoidReason | null;
  readonly revealed: boolean;
  readonly settlement: Settlement | null;
  readonly disputes: readonly DisputeState[];
  /** Oldest first. */
  readonly earlierResults: readonly EarlierResult[];
  /** The id of the game that counts in its place, if both tell of the same real game. */
  readonly copyOf: string | null;
  /** Games that look the same, but which an official has said are others. */
  readonly apartFrom: readonly string[];
  /** A disqualification has taken it out of the ratings. */
  readonly ratingAnnulled: boolean;
}

export function initialState(setup: GameSetup, time: string): GameState {
  // No game exists under rules that this program does not know.
  rulesVersionOf(setup);
  return {
    version: 1,
    setup,
    createdAt: time,
    started: setup.kind !== 'online',
    unopened:
      setup.openMinutes === undefined
        ? []
        : [...setup.players.keys()].filter((seat) => !setup.bots.includes(seat)),
    openings: [],
    seats: setup.players.map((playerId) => ({
      playerId,
      joined: setup.kind !== 'online',
      entropy: null,
      rack: [],
      score: 0,
      usedMs: 0,
      passRun: 0,
      scorelessRun: 0,
      bestPlay: null,
    })),
    board: EMPTY_BOARD,
    bag: TILE_SETS[setup.tileSet].bag,
    setAside: [],
    tilesDrawn: 0,
    toMove: 0,
    turns: 0,
    timer: { bankedMs: 0, since: Date.parse(time), stopped: null },
    openPlay: null,
    lastRound: null,
    leavers: [],
    sheet: [],
    ending: null,
    voided: null,
    revealed: false,
    settlement: null,
    disputes: [],
    earlierResults: [],
    copyOf: null,
    apartFrom: [],
    ratingAnnulled: false,
  };
}

export function statusOf(state: GameState): GameStatus {
  if (state.voided) return 'void';
  if (state.settlement) return 'settled';
  if (state.ending) return 'ended';
  return state.started ? 'playing' : 'waiting';
}

/** Whether nothing is hidden any more. Once true, it stays true. */
export function isOver(state: GameState): boolean {
  return state.ending !== null || state.voided !== null || state.revealed;
}

/** Void for good. A game that a ruling voided can still come back on appeal. */
export function isCalledOff({ voided }: GameState): boolean {
  return voided !== null && voided !== 'ruling';
}

/** It is over, and has a result or may yet get one: by its settlement, or on appeal. */
export function mayCount(state: GameState): boolean {
  return isOver(state) && !isCalledOff(state);
}

/** A copy is not rated, since its original is. */
export function isRated({ setup, copyOf, ratingAnnulled }: GameState): boolean {
  return setup.rated && copyOf === null && !ratingAnnulled;
}

/** Whether the service is dealing this game's turns right now. */
export function isLive(state: GameState): boolean {
  return state.setup.kind === 'online' && statusOf(state) === 'playing';
}

/** Whether the game is dealt, and its clocks wait for somebody to open it. */
export function awaitsOpening(state: GameState): boolean {
  return isLive(state) && state.unopened.length > 0;
}

export function tileSetOf(state: GameState): TileSet {
  return TILE_SETS[state.setup.tileSet];
}

export function seatAt(state: GameState, index: number): Seat {
  const seat = state.seats[index];
  if (!seat) throw new RangeError(`The game has no seat ${String(index)}`);
  return seat;
}

/** The remedies in force, oldest first. An appeal's ruling has replaced its dispute's first. */
export function standingRemedies(state: GameState): Remedy[] {
  return state.disputes
    .flatMap((dispute) => dispute.rulings.slice(-1))
    .sort((a, b) => a.version - b.version)
    .flatMap((ruling) => ruling.remedies);
}
