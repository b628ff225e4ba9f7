import { ALL_TILES_BONUS, RACK_SIZE } from '@istaka/rules';
import { lowestBit } from './bits.js';
import { CELLS, LETTER_PREMIUMS, WORD_PREMIUMS, isColumn, lineOf, type Cell } from './cells.js';
import { NO_CROSSING, type Grid } from './grid.js';
import { AS_BLANK, NO_TILE, letterOf } from './marks.js';
import {
  AFTER_NEXT,
  HAND_LEFT,
  LAST_MARK,
  NEXT,
  NODE,
  PREFIX_SIZE,
  SHORTER,
  type Hand,
  type IndexedRack,
} from './rack.js';
import { anchorOf, prefixLengthOf, type Span } from './spans.js';
import { DEAD_END, ENDS_WORD, ROOT, endsWord, follow, lettersAfter } from './word-graph.js';

/** Told of a play whose word lies from `start` to before `end`, with its tiles in `laid`. */
export type Collector = (start: Cell, end: Cell, score: number, left: Hand) => void;

/**
 * Appel and Jacobson's search. Each play is grown from the first anchor that it covers, so it is
 * found once: what lies before that anchor is either on the board already, or a rack prefix.
 */
export class PlaySearch {
  /** The marks being tried, by cell. */
  readonly laid = new Int8Array(CELLS);
  /** Plays that score less are passed over. */
  minimum = 0;
  private start: Cell = 0;
  private anchor: Cell = 0;
  /** A prefix that is not in `laid` yet, since most lead to no word. The empty one is 0. */
  private unwritten = 0;

  constructor(
    private readonly grid: Grid,
    public rack: IndexedRack,
    public collect: Collector,
  ) {}

  searchSpan(span: Span): void {
    const { grid, rack } = this;
    const anchor = (this.anchor = anchorOf(span));
    const length = prefixLengthOf(span);
    if (length === 0) {
      this.start = grid.startOfRun(anchor);
      this.unwritten = 0;
      this.layTile(anchor, grid.followRun(ROOT, this.start, anchor), rack.hand);
      return;
    }
    this.start = anchor - length;
    const { prefixes, prefixStarts } = rack;
    const allowed = grid.allowed[anchor] ?? 0;
    const following = grid.marks[anchor + 1] ?? NO_TILE;
    const ways =
      following === NO_TILE
        ? ENDS_WORD | ((grid.allowed[anchor + 1] ?? 0) & rack.lettersOf(rack.hand))
        : 1 << letterOf(following);
    const end = prefixStarts[length + 1] ?? 0;
    for (let prefix = prefixStarts[length] ?? 0; prefix < end; prefix += PREFIX_SIZE) {
      if (((prefixes[prefix + NEXT] ?? 0) & allowed) === 0) continue;
      if (((prefixes[prefix + AFTER_NEXT] ?? 0) & ways) === 0) continue;
      this.unwritten = prefix;
      this.layTile(anchor, prefixes[prefix + NODE] ?? 0, prefixes[prefix + HAND_LEFT] ?? 0);
    }
  }

  /** Tries every tile of the hand on an empty cell, and goes on from there. */
  private layTile(cell: Cell, node: number, hand: Hand): void {
    const { grid, rack } = this;
    const { nodes, allowed } = grid;
    const end = grid.endOfRun(cell);
    const beyond = allowed[end] ?? 0;
    const fitting = lettersAfter(nodes, node) & rack.lettersOf(hand) & (allowed[cell] ?? 0);
    for (let letters = fitting; letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      const reached = grid.followRun(follow(nodes, node, letter), cell + 1, end);
      if (reached === DEAD_END) continue;
      const onward = lettersAfter(nodes, reached) & beyond;
      for (let mark = letter; mark <= letter + AS_BLANK; mark += AS_BLANK) {
        const tile = rack.tileFor(mark, hand);
        if (tile === 0) continue;
        this.laid[cell] = mark;
        if (endsWord(nodes, reached)) this.offer(end, hand ^ tile);
        if ((onward & rack.lettersOf(hand ^ tile)) !== 0) this.layTile(end, reached, hand ^ tile);
      }
    }
  }

  private writePrefix(): void {
    const { prefixes } = this.rack;
    for (let cell = this.anchor - 1; this.unwritten !== 0; cell--) {
      this.laid[cell] = prefixes[this.unwritten + LAST_MARK] ?? 0;
      this.unwritten = prefixes[this.unwritten + SHORTER] ?? 0;
    }
  }

  /** Rules 6 and 7 again, without `scorePlay`'s working. A property test holds the two together. */
  private offer(end: Cell, left: Hand): void {
    this.writePrefix();
    const { marks, values, crossValues } = this.grid;
    let sum = 0;
    let multiplier = 1;
    let crossScores = 0;
    let count = 0;
    for (let cell = this.start; cell < end; cell++) {
      const lying = marks[cell] ?? NO_TILE;
      if (lying !== NO_TILE) {
        sum += values[lying] ?? 0;
        continue;
      }
      const value = (values[this.laid[cell] ?? 0] ?? 0) * (LETTER_PREMIUMS[cell] ?? 1);
      const premium = WORD_PREMIUMS[cell] ?? 1;
      const crossValue = crossValues[cell] ?? NO_CROSSING;
      sum += value;
      multiplier *= premium;
      if (crossValue !== NO_CROSSING) crossScores += (crossValue + value) * premium;
      count++;
    }
    // A single tile that forms two words is found along its row.
    if (count === 1 && isColumn(lineOf(this.anchor)) && crossValues[this.anchor] !== NO_CROSSING) {
      return;
    }
    const score = sum * multiplier + crossScores + (count === RACK_SIZE ? ALL_TILES_BONUS : 0);
    if (score >= this.minimum) this.collect(this.start, end, score, left);
  }
}
