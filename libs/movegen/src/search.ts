import { ALL_TILES_BONUS, BOARD_SIZE, RACK_SIZE, squareAt, type PlacedTile } from '@istaka/rules';
import { NO_LETTER, followRun, letterAt, startOfRun, type Cell, type Line } from './lines.js';
import { AS_BLANK, type Hand, type IndexedRack, type Mark } from './rack.js';
import {
  DEAD_END,
  ROOT,
  endsWord,
  firstLetter,
  follow,
  lettersAfter,
  type WordGraph,
} from './word-graph.js';

export interface GeneratedPlay {
  /** In reading order. */
  readonly tiles: PlacedTile[];
  /** The main word, in upper case. */
  readonly word: string;
  readonly score: number;
}

export interface Collector {
  /** Asked before a play is built, since most are never wanted. */
  wants(score: number): boolean;
  add(play: GeneratedPlay): void;
}

/**
 * Appel and Jacobson's search. Each play is grown from the first anchor that it covers, so it is
 * found once: what lies before that anchor is either on the board already, or a rack prefix.
 */
export class PlaySearch {
  private readonly nodes: Int32Array;
  private readonly values: readonly number[];
  private line: Line = { direction: 'across', cells: [] };
  private start = 0;
  private anchor = 0;
  private prefix: readonly Mark[] = [];
  /** The tiles being tried from the anchor on, by position in the line. */
  private readonly marks = new Int32Array(BOARD_SIZE);

  constructor(
    private readonly graph: WordGraph,
    private readonly rack: IndexedRack,
    private readonly collector: Collector,
  ) {
    this.nodes = graph.nodes;
    this.values = Array.from(graph.tileSet.alphabet, (tile) => graph.tileSet.values[tile] ?? 0);
  }

  searchLine(line: Line): void {
    this.line = line;
    let room = 0;
    line.cells.forEach((cell, at) => {
      if (cell.anchor) this.searchAnchor(cell, at, room);
      room = cell.anchor || cell.letter !== NO_LETTER ? 0 : room + 1;
    });
  }

  private searchAnchor(cell: Cell, at: number, room: number): void {
    const { rack, line } = this;
    if ((cell.allowed & rack.lettersOf(rack.whole)) === 0) return;
    this.anchor = at;
    this.start = startOfRun(line.cells, at);
    if (this.start < at) {
      this.prefix = [];
      this.layTile(at, followRun(this.nodes, ROOT, line.cells, this.start), rack.whole);
      return;
    }
    for (let length = 0; length <= room; length++) {
      this.start = at - length;
      for (const { marks, node, left, next } of rack.prefixes[length] ?? []) {
        if ((next & cell.allowed) === 0) continue;
        this.prefix = marks;
        this.layTile(at, node, left);
      }
    }
  }

  /** Tries every tile of the hand on an empty square, and goes on from there. */
  private layTile(at: number, node: number, hand: Hand): void {
    const { nodes, rack } = this;
    const { cells } = this.line;
    let end = at + 1;
    while (letterAt(cells, end) !== NO_LETTER) end++;
    const fitting = lettersAfter(nodes, node) & rack.lettersOf(hand) & (cells[at]?.allowed ?? 0);
    for (let letters = fitting; letters !== 0; letters &= letters - 1) {
      const letter = firstLetter(letters);
      const child = follow(nodes, node, letter);
      const reached = end === at + 1 ? child : followRun(nodes, child, cells, at + 1);
      if (reached === DEAD_END) continue;
      for (let mark = letter; mark <= letter + AS_BLANK; mark += AS_BLANK) {
        const tile = rack.tileFor(mark, hand);
        if (tile === 0) continue;
        this.marks[at] = mark;
        if (endsWord(nodes, reached)) this.offer(end);
        if (end < BOARD_SIZE && hand !== tile) this.layTile(end, reached, hand ^ tile);
      }
    }
  }

  private markAt(at: number): Mark {
    return (at < this.anchor ? this.prefix[at - this.start] : this.marks[at]) ?? 0;
  }

  /** Rules 6 and 7 again, without `scorePlay`'s working. A property test holds the two together. */
  private offer(end: number): void {
    const { cells, direction } = this.line;
    let sum = 0;
    let multiplier = 1;
    let crossScores = 0;
    let laid = 0;
    for (let at = this.start; at < end; at++) {
      const cell = cells[at];
      if (cell?.letter !== NO_LETTER) {
        sum += cell?.value ?? 0;
        continue;
      }
      const mark = this.markAt(at);
      const value = mark >= AS_BLANK ? 0 : (this.values[mark] ?? 0) * cell.premium.letter;
      sum += value;
      multiplier *= cell.premium.word;
      if (cell.crossValue !== null) crossScores += (cell.crossValue + value) * cell.premium.word;
      laid++;
    }
    // A single tile that forms two words has been found already, along its row.
    if (laid === 1 && direction === 'down' && cells[this.anchor]?.crossValue !== null) return;
    const score = sum * multiplier + crossScores + (laid === RACK_SIZE ? ALL_TILES_BONUS : 0);
    if (this.collector.wants(score)) this.collector.add(this.describe(end, score));
  }

  private describe(end: number, score: number): GeneratedPlay {
    const tiles: PlacedTile[] = [];
    const letters = this.line.cells.slice(this.start, end).map((cell, offset) => {
      if (cell.letter !== NO_LETTER) return this.graph.tileSet.alphabet.charAt(cell.letter);
      const mark = this.markAt(this.start + offset);
      const letter = this.graph.tileSet.alphabet.charAt(mark % AS_BLANK);
      tiles.push({ square: squareAt(cell.index), letter, blank: mark >= AS_BLANK });
      return letter;
    });
    return { tiles, word: letters.join(''), score };
  }
}
