// Lines that are typed faster than they are saved. They go one at a time, in order.
import {
  boardAfterEntry,
  EMPTY_SHEET_BOARD,
  type PlacedTile,
  type SheetEntry,
  type TileSet,
} from '@istaka/rules';
import type { TypedLines } from './sheet-changes.js';
import { readLine, type LineFault, type LineScene } from './typed-line.js';

export interface TypedLine {
  readonly text: string;
  /** The seat that the scorekeeper picked, if any. */
  readonly chosen: number | null;
  readonly laid: readonly PlacedTile[];
}

export interface SavedSheet {
  readonly entries: readonly SheetEntry[];
  readonly version: number;
  readonly tileSet: TileSet;
  readonly seats: number;
}

export interface LineQueue {
  readonly lines: readonly TypedLine[];
  /** What is on its way, or 'in-doubt' if the first line got no answer. Null lets it be changed. */
  readonly awaits: TypedLines | 'strike' | 'in-doubt' | null;
  /** What the first line follows. The sheet on show may hold that line before its answer comes. */
  readonly sheet: SavedSheet;
}

export function sceneAfter(
  { entries, tileSet, seats }: SavedSheet,
  chosen: number | null,
): LineScene {
  const { board } = entries.reduce(
    (position, entry) => boardAfterEntry(position, entry, tileSet),
    EMPTY_SHEET_BOARD,
  );
  const lastTurn = entries.findLast(({ kind }) => ['play', 'pass', 'exchange'].includes(kind));
  const seat = chosen ?? (lastTurn ? (lastTurn.seat + 1) % seats : 0);
  const lastPlayer = chosen ?? entries.findLast(({ kind }) => kind === 'play')?.seat ?? seat;
  return { board, tileSet, seats, seat, lastPlayer };
}

function withEntry(sheet: SavedSheet, entry: SheetEntry | LineFault): SavedSheet {
  return typeof entry === 'string' ? sheet : { ...sheet, entries: [...sheet.entries, entry] };
}

/** Once nothing is awaited, the sheet on show counts, unless it has yet to show the last save. */
export function following(queue: LineQueue, shown: SavedSheet): LineQueue {
  return queue.awaits || shown.version < queue.sheet.version ? queue : { ...queue, sheet: shown };
}

export interface ReadQueue {
  readonly readings: readonly (SheetEntry | LineFault)[];
  /** The sheet as it will be once they are saved. */
  readonly sheet: SavedSheet;
}

/** Each line is read on the board that those before it leave. */
export function readQueue(queue: LineQueue): ReadQueue {
  let { sheet } = queue;
  const readings = queue.lines.map((line) => {
    const reading = readLine(line.text, { ...sceneAfter(sheet, line.chosen), laid: line.laid });
    sheet = withEntry(sheet, reading);
    return reading;
  });
  return { readings, sheet };
}

/** Sends the first line, unless it cannot be read. One in doubt goes again just as it went. */
export function started(queue: LineQueue): LineQueue {
  const [line] = queue.lines;
  const [entry] = readQueue(queue).readings;
  if (!line || !entry || typeof entry === 'string') return { ...queue, awaits: null };
  const awaits = { text: line.text, entries: [entry], expectedVersion: queue.sheet.version };
  return { ...queue, awaits };
}

/** Behind a line that failed, a new one waits too: the scorekeeper must look first. */
export function withLine(queue: LineQueue, line: TypedLine): LineQueue {
  const longer = { ...queue, lines: [...queue.lines, line] };
  return queue.awaits || queue.lines.length > 0 ? longer : started(longer);
}

/** What was awaited is saved, and made this version of the game. */
export function saved(queue: LineQueue, version: number): LineQueue {
  const sheet = { ...queue.sheet, version };
  const [first] = readQueue(queue).readings;
  if (queue.awaits === 'strike' || !first) return started({ ...queue, sheet });
  return started({ ...queue, lines: queue.lines.slice(1), sheet: withEntry(sheet, first) });
}
