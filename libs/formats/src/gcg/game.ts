import type { SheetEntry, TileSetId } from '@istaka/rules';
import { excerpt } from '../excerpt.js';

export interface GcgPlayer {
  readonly nick: string;
  readonly name: string;
}

export interface GcgGame {
  readonly tileSet: TileSetId;
  /** In `#playerN` order, which is the order of the entries' seats. */
  readonly players: readonly GcgPlayer[];
  readonly entries: readonly SheetEntry[];
  /** The source line of each entry, from 1. */
  readonly lines: readonly number[];
  /** Whether the ending is there, and whole. `#incomplete` is no guide: finished games carry it. */
  readonly finished: boolean;
  /** Where a bonus was written like a penalty: the entries with it as one, as 0.1.0 stored them. */
  readonly literalEntries?: readonly SheetEntry[];
  readonly title?: string;
  readonly description?: string;
  readonly id?: string;
  readonly lexicon?: string;
}

export interface GcgFailure {
  readonly ok: false;
  readonly line: number;
  readonly code:
    | 'not-a-game'
    | 'unreadable-line'
    | 'unreadable-move'
    | 'unreadable-number'
    | 'unknown-letter'
    | 'unknown-player'
    | 'bad-player'
    | 'too-many-moves'
    | 'unsupported-board';
  readonly message: string;
}

export interface GcgWarning {
  readonly line: number;
  readonly code:
    | 'text-ignored'
    | 'player-assumed'
    | 'name-assumed'
    | 'cut-off'
    | 'unknown-tile-set'
    | 'unknown-encoding'
    | 'rack-letter-dropped'
    | 'no-score';
  readonly message: string;
}

export type GcgReading =
  { readonly ok: true; readonly game: GcgGame; readonly warnings: GcgWarning[] } | GcgFailure;

export function failure(line: number, code: GcgFailure['code'], message: string): GcgFailure {
  return { ok: false, line, code, message };
}

/** Some of a file's text, made fit to show in a message. */
export function quoted(text: string): string {
  return `"${excerpt(text).replace(/\p{Cc}/gu, ' ')}"`;
}
