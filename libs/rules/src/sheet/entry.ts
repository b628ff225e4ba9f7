import type { PlacedTile } from '../board.js';
import type { Tile } from '../tiles.js';

/** What a line of a score sheet says was done. Its tiles are those that the table could see. */
export type SheetAction =
  | { readonly kind: 'play'; readonly tiles: readonly PlacedTile[] }
  | { readonly kind: 'pass' }
  | { readonly kind: 'exchange'; readonly count: number }
  /** The seat's last play comes off the board. */
  | { readonly kind: 'withdrawal' }
  | { readonly kind: 'challenge-bonus' }
  /** The seat went out, and `tiles` are what the others were left with. */
  | { readonly kind: 'out-bonus'; readonly tiles: readonly Tile[] }
  | { readonly kind: 'rack-penalty'; readonly tiles: readonly Tile[] }
  | { readonly kind: 'time-penalty' };

export type PublicEntry = SheetAction & {
  /** Counts from 0. */
  readonly seat: number;
  /** The points written for this line, or null where none were. */
  readonly score: number | null;
  /** The running total written after it, or null. */
  readonly total: number | null;
};

/** The part of a line that stays hidden until the game has ended. */
export interface HiddenEntry {
  /** As much of the rack as is known. It is evidence, never a constraint. */
  readonly rack: readonly Tile[];
  /** The tiles given up in an exchange, where known. Otherwise empty. */
  readonly exchanged: readonly Tile[];
}

/** One line of the score sheet of a game at a real board, or of a game file. */
export type SheetEntry = PublicEntry & HiddenEntry;
