// These shapes are stored, hashed and signed. Changing one needs a new schema version and an
// upcaster, and docs/record-format.md must follow.
import type { PlacedTile } from '../board.js';
import type { HiddenEntry, PublicEntry, SheetEntry } from '../sheet/entry.js';
import type { Tile, TileSetId } from '../tiles.js';
import type { BotLevel } from './bot.js';
import type { GameSettings } from './settings.js';

export const GAME_KINDS = ['online', 'recorded', 'score-only'] as const;
export const ORIGIN_KINDS = ['tournament', 'import', 'file'] as const;
export const DISPUTE_KINDS = ['word', 'score', 'conduct'] as const;
export const NOTE_KINDS = ['answer', 'photo', 'appeal'] as const;
export const DECISIONS = ['upheld', 'rejected'] as const;
export const STOP_REASONS = ['referee', 'restore'] as const;
export const LEAVE_REASONS = ['resigned', 'time', 'idle'] as const;
export const VOID_REASONS = ['declined', 'cancelled', 'lapsed', 'ruling', 'withdrawn'] as const;
export const END_REASONS = [
  'last-round',
  'went-out',
  'stalemate',
  'one-left',
  'awarded',
  'declared',
] as const;

export type GameKind = (typeof GAME_KINDS)[number];
export type DisputeKind = (typeof DISPUTE_KINDS)[number];
export type NoteKind = (typeof NOTE_KINDS)[number];
export type Decision = (typeof DECISIONS)[number];
export type StopReason = (typeof STOP_REASONS)[number];
export type LeaveReason = (typeof LEAVE_REASONS)[number];
export type VoidReason = (typeof VOID_REASONS)[number];
export type EndReason = (typeof END_REASONS)[number];

export interface GameOrigin {
  readonly kind: (typeof ORIGIN_KINDS)[number];
  readonly id: string;
  readonly round: number | null;
}

export interface GameSetup {
  readonly kind: GameKind;
  /** Player ids. Every later event names a player by seat: the index in this list. */
  readonly players: readonly string[];
  /** The seats that a bot plays. */
  readonly bots: readonly number[];
  /** Left out for the default level, and where no bot plays. No rule depends on it. */
  readonly botLevel?: BotLevel;
  /**
   * Where given, no clock runs until every person has opened the dealt game or moved, and it lapses
   * after so many minutes without a move.
   */
  readonly openMinutes?: number;
  readonly rated: boolean;
  /** Read it with `rulesVersionOf`: a game that names none is of version 1. */
  readonly rulesVersion?: number;
  readonly rules: GameSettings;
  readonly tileSet: TileSetId;
  readonly board: 'standard';
  /** The hash of the word list, or null where no words are judged. */
  readonly lexicon: string | null;
  /** The commitment to the seed, or null for a game with nothing to hide. */
  readonly seedHash: string | null;
  readonly origin: GameOrigin | null;
}

export interface Ending {
  readonly reason: EndReason;
  /** The day played. With the recording number it orders games for rating. */
  readonly playedOn: string;
  readonly recordingNumber: number;
  /** The totals that a real table declared. Null for an online game. */
  readonly declared: readonly number[] | null;
}

export interface SettledSeat {
  /** Points from play, or the declared total as rulings have corrected it. */
  readonly played: number;
  readonly adjustment: number;
  readonly rackPenalty: number;
  readonly outBonus: number;
  readonly overtime: number;
  readonly score: number;
  readonly place: number;
}

export interface Settlement {
  /** The version of the game that these figures settle. */
  readonly settles: number;
  readonly seats: readonly SettledSeat[];
}

export type Remedy =
  | { readonly type: 'adjust-score'; readonly seat: number; readonly points: number }
  | { readonly type: 'allow-word'; readonly word: string }
  | { readonly type: 'add-word'; readonly word: string }
  | { readonly type: 'remove-word'; readonly word: string }
  | { readonly type: 'correct-entry'; readonly turn: number; readonly entry: SheetEntry | null }
  | { readonly type: 'correct-final-rack'; readonly seat: number; readonly tiles: readonly Tile[] }
  | { readonly type: 'recount' }
  | { readonly type: 'award-game'; readonly seat: number }
  | { readonly type: 'void-game' };

export interface Ruling {
  readonly disputeId: string;
  readonly decision: Decision;
  /** An appeal's ruling replaces the first one, remedies and all. */
  readonly appeal: boolean;
  readonly reasonHash: string;
}

interface Open<Type extends string, Data> {
  readonly type: Type;
  readonly data: Readonly<Data>;
  readonly sealed?: undefined;
}

/** An event with a part that stays hidden behind a commitment until the game has ended. */
interface Sealed<Type extends string, Data, Hidden> {
  readonly type: Type;
  readonly data: Readonly<Data>;
  readonly sealed: Readonly<Hidden>;
}

interface Turn {
  seat: number;
  /** The time charged to the seat's clock. */
  elapsedMs: number;
}

type Nothing = Record<string, never>;
export type DrawPurpose = 'start' | 'rack' | 'refill' | 'exchange';

export type PlayEvent =
  | Open<'PlayerJoined', { seat: number; entropy: string | null }>
  | Sealed<
      'TilesDrawn',
      { seat: number; purpose: DrawPurpose; count: number },
      { tiles: readonly Tile[] }
    >
  | Open<'GameStarted', { starter: number }>
  | Open<'GameOpened', { seat: number }>
  | Open<
      'TilesPlaced',
      Turn & {
        tiles: readonly PlacedTile[];
        words: readonly { word: string; score: number }[];
        bonus: number;
        score: number;
      }
    >
  | Open<'TurnPassed', Turn>
  | Sealed<'TilesExchanged', Turn & { count: number }, { tiles: readonly Tile[] }>
  | Open<
      'PlayChallenged',
      Turn & { words: readonly string[]; valid: boolean; bonus: number; turnLost: boolean }
    >
  | Open<'PlayAccepted', Turn>
  | Open<'PlayerLeft', Turn & { reason: LeaveReason }>;

export type ClockEvent =
  | Open<'ClockStopped', { reason: StopReason }>
  | Open<'ClockResumed', Nothing>
  | Open<'TimeCredited', { from: string; to: string; ms: number }>;

export type ResultEvent =
  | Sealed<'EntryRecorded', PublicEntry, HiddenEntry>
  | Open<'EntryStruck', { turn: number }>
  | Open<'GameEnded', Ending>
  | Open<'ResultAmended', { declared: readonly number[]; reasonHash: string }>
  | Open<'GameVoided', { reason: VoidReason }>
  | Open<'GameReinstated', Nothing>
  | Open<'SeedRevealed', { seed: string }>
  | Open<'GameSettled', Settlement>;

export type DisputeEvent =
  | Sealed<
      'DisputeOpened',
      { disputeId: string; kind: DisputeKind; turn: number | null; reasonHash: string },
      { word: string | null }
    >
  | Open<'DisputeNoted', { disputeId: string; kind: NoteKind; contentHash: string }>
  | Sealed<'RulingMade', Ruling, { remedies: readonly Remedy[] }>;

/** Whether a finished game counts, and for whom. */
export type IdentityEvent =
  | Open<'CopyMarked', { of: string }>
  | Open<'CopyUnmarked', Nothing>
  | Open<'GameSetApart', { from: readonly string[] }>
  | Open<'GameMadeRated', Nothing>
  | Open<'RatingAnnulled', Nothing>
  | Open<'RatingRestored', Nothing>
  | Open<'SeatReassigned', { seat: number; playerId: string; reasonHash: string }>;

export type GameEvent =
  | Open<'GameCreated', GameSetup>
  | PlayEvent
  | ClockEvent
  | ResultEvent
  | DisputeEvent
  | IdentityEvent;

export interface EventStamp {
  /** ISO 8601 in UTC, with milliseconds. */
  readonly time: string;
  /** The id of the person whose command caused the event, or null for the service. */
  readonly actor: string | null;
}

export type StampedGameEvent = GameEvent & EventStamp;
