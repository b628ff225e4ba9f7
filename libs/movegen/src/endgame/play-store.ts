import { doubled, scramble } from '../bits.js';
import { LINES, TWINS, lineOf, positionOf, type Cell } from '../cells.js';
import type { Grid } from '../grid.js';
import { MARKS, NO_TILE, type Mark } from '../marks.js';
import { IndexedRack, type Hand } from '../rack.js';
import { PlaySearch } from '../search.js';
import { MAX_SPANS, listSpans } from '../spans.js';
import type { Side } from './side.js';

/** Where a play's fields begin in `PlayStore.fields`. */
export type Play = number;
export const SCORE = 0;
/** The hand that it leaves. */
export const LEFT = 1;
export const LINE = 2;
/** Bit n is set where it lays a tile on the line's nth square. */
export const LAID = 3;
/** Two hashes of its tiles and their squares. */
export const KEY = 4;
export const CHECK = 5;
/** Two numbers, of four marks each. */
const LAID_MARKS = 6;
const PLAY_SIZE = 8;
/** The first record is all zeros, and lays nothing. */
export const PASS: Play = 0;

const SLOT_SIZE = 4;
const MOST_SLOTS = 1 << 20;
const FULL = 1 << 23;

/**
 * The plays of each line, by what lies in and beside it and by the hand. A play changes few lines,
 * and the same change comes up all over the search, so most lines are never searched twice.
 */
export class PlayStore {
  fields = new Int32Array(1024 * PLAY_SIZE);
  /** The plays that `gather` has listed, as a stack. */
  listed = new Int32Array(1024);
  private size = PLAY_SIZE;
  /** Two hashes, the first play and the end of the last. A newcomer takes the slot. */
  private readonly slots = new Int32Array(MOST_SLOTS * SLOT_SIZE);
  private readonly spans = new Int32Array(MAX_SPANS);
  private readonly search: PlaySearch;

  constructor(private readonly grid: Grid) {
    this.search = new PlaySearch(grid, new IndexedRack(grid.nodes), (start, end, score, left) => {
      this.add(start, end, score, left);
    });
  }

  get isFull(): boolean {
    return this.size > FULL;
  }

  /** Only between searches, since it voids every `Play` but a pass. */
  clear(): void {
    this.size = PLAY_SIZE;
    this.slots.fill(0);
  }

  /** Lists a side's plays from `from` on, and gives their end. `stamps` has two hashes a line. */
  gather(side: Side, stamps: Int32Array, from: number): number {
    const { slots } = this;
    const handKey = scramble(side.key + 1);
    let end = from;
    for (let line = 0; line < LINES; line++) {
      const key = (stamps[2 * line] ?? 0) ^ handKey;
      const check = stamps[2 * line + 1] ?? 0;
      if (check === 0) continue;
      const slot = (key & (MOST_SLOTS - 1)) * SLOT_SIZE;
      if (slots[slot] !== key || slots[slot + 1] !== check) {
        slots[slot] = key;
        slots[slot + 1] = check;
        slots[slot + 2] = this.size;
        this.searchLine(side, line);
        slots[slot + 3] = this.size;
      }
      const last = slots[slot + 3] ?? 0;
      for (let play = slots[slot + 2] ?? 0; play < last; play += PLAY_SIZE) this.list(end++, play);
    }
    return end;
  }

  list(at: number, play: Play): void {
    if (at === this.listed.length) this.listed = doubled(this.listed);
    this.listed[at] = play;
  }

  /** The mark of a play's nth tile. */
  markOf(play: Play, nth: number): Mark {
    return ((this.fields[play + LAID_MARKS + (nth >> 2)] ?? 0) >> (8 * (nth & 3))) & 0xff;
  }

  private searchLine(side: Side, line: number): void {
    const { search, spans } = this;
    search.rack = side.rack;
    const count = listSpans(this.grid, search.rack, line, spans, 0);
    for (let at = 0; at < count; at++) search.searchSpan(spans[at] ?? 0);
  }

  private add(start: Cell, end: Cell, score: number, left: Hand): void {
    if (this.size === this.fields.length) this.fields = doubled(this.fields);
    const { fields, size: play } = this;
    let laid = 0;
    let key = 0;
    let check = 0;
    let firstMarks = 0;
    let lastMarks = 0;
    for (let cell = start, nth = 0; cell < end; cell++) {
      if (this.grid.marks[cell] !== NO_TILE) continue;
      const mark = this.search.laid[cell] ?? 0;
      const tile = Math.min(cell, TWINS[cell] ?? 0) * MARKS + mark;
      laid |= 1 << positionOf(cell);
      key ^= scramble(tile);
      check ^= scramble(~tile);
      if (nth < 4) firstMarks |= mark << (8 * nth);
      else lastMarks |= mark << (8 * (nth - 4));
      nth++;
    }
    fields[play + SCORE] = score;
    fields[play + LEFT] = left;
    fields[play + LINE] = lineOf(start);
    fields[play + LAID] = laid;
    fields[play + KEY] = key;
    fields[play + CHECK] = check;
    fields[play + LAID_MARKS] = firstMarks;
    fields[play + LAID_MARKS + 1] = lastMarks;
    this.size += PLAY_SIZE;
  }
}
