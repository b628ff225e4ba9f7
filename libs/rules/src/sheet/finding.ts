import type { ShapeCode } from '../outcome.js';
import type { Tile } from '../tiles.js';

/** The faults of a live play, and those that only a written one can have. */
export type SheetPlacementCode =
  ShapeCode | 'off-board' | 'square-empty' | 'unknown-letter' | 'too-many-tiles';

interface Figures {
  readonly recorded: number;
  readonly computed: number;
}

/** What is certainly wrong. */
export type SheetDiscrepancy =
  | ({ readonly kind: 'wrong-score' } & Figures)
  /** A slip in addition: `computed` is the previous written total plus this line's score. */
  | ({ readonly kind: 'wrong-total' } & Figures)
  | ({ readonly kind: 'wrong-penalty' } & Figures)
  | ({ readonly kind: 'wrong-out-bonus' } & Figures)
  | { readonly kind: 'illegal-placement'; readonly code: SheetPlacementCode }
  | {
      readonly kind: 'too-many-of-letter';
      readonly tile: Tile;
      readonly onBoard: number;
      readonly inSet: number;
    }
  | { readonly kind: 'nothing-to-withdraw' }
  /** The seat already has a penalty or an out bonus, so this one counts for nothing. */
  | { readonly kind: 'repeated-ending' }
  | { readonly kind: 'no-such-seat'; readonly seat: number };

/** What deserves a look, but may be no more than careless note-taking. */
export type SheetWarning =
  | { readonly kind: 'unlisted-words'; readonly words: readonly string[] }
  | { readonly kind: 'rack-too-long'; readonly count: number }
  /** Played or exchanged tiles for which the written rack has no room. */
  | { readonly kind: 'tiles-not-on-rack'; readonly tiles: readonly Tile[] }
  /** Rack tiles of which the set has no more. */
  | { readonly kind: 'tiles-not-left'; readonly tiles: readonly Tile[] }
  | { readonly kind: 'impossible-exchange'; readonly count: number; readonly inBag: number }
  /** The seat also took the turn before, so a line may be missing. */
  | { readonly kind: 'two-turns-running' }
  /** An out bonus names other tiles than those that are not on the board. */
  | {
      readonly kind: 'wrong-final-racks';
      readonly tiles: readonly Tile[];
      readonly left: readonly Tile[];
    }
  /** An out bonus names other tiles than the penalties do. */
  | {
      readonly kind: 'unmatched-ending';
      readonly credited: readonly Tile[];
      readonly debited: readonly Tile[];
    };

export type SheetFault =
  | (SheetDiscrepancy & { readonly severity: 'discrepancy' })
  | (SheetWarning & { readonly severity: 'warning' });

/** Something wrong with a score sheet, at the index of one of its entries. */
export type Finding = SheetFault & { readonly entry: number };

export function sheetDiscrepancy(fault: SheetDiscrepancy): SheetFault {
  return { ...fault, severity: 'discrepancy' };
}

export function sheetWarning(fault: SheetWarning): SheetFault {
  return { ...fault, severity: 'warning' };
}
