import { BLANK, RACK_SIZE, type Tile } from '@istaka/rules';
import {
  ALL_LETTERS,
  ROOT,
  firstLetter,
  follow,
  lettersAfter,
  type LetterSet,
  type WordGraph,
} from './word-graph.js';

/** Some of a rack's tiles: bit n stands for its nth tile. */
export type Hand = number;

/** A letter's alphabet position, plus `AS_BLANK` when a blank stands for it. */
export type Mark = number;
export const AS_BLANK = 32;

/** The start of some word, spelled from the rack alone. */
export interface Prefix {
  readonly marks: readonly Mark[];
  readonly node: number;
  readonly left: Hand;
  /** The letters that could come next, from the tiles left. */
  readonly next: LetterSet;
}

/** A rack as lookup tables, made once and used for every square of the board. */
export class IndexedRack {
  readonly whole: Hand;
  /** By length, from the empty prefix on. */
  readonly prefixes: Prefix[][] = [];
  private readonly tilesByMark = new Int32Array(AS_BLANK + 1);
  private readonly lettersByHand = [0];

  constructor(
    private readonly graph: WordGraph,
    rack: readonly Tile[],
  ) {
    if (rack.length > RACK_SIZE) throw new RangeError(`A rack holds ${RACK_SIZE} tiles at most.`);
    rack.forEach((tile, at) => {
      const mark = tile === BLANK ? AS_BLANK : [...graph.tileSet.alphabet].indexOf(tile);
      if (mark < 0) throw new RangeError(`${tile} is no ${graph.tileSet.id} tile.`);
      const letters = tile === BLANK ? ALL_LETTERS : 1 << mark;
      this.tilesByMark[mark] = (this.tilesByMark[mark] ?? 0) | (1 << at);
      this.lettersByHand.push(...this.lettersByHand.map((others) => others | letters));
    });
    this.whole = (1 << rack.length) - 1;
    this.collectPrefixes([], ROOT, this.whole);
  }

  lettersOf(hand: Hand): LetterSet {
    return this.lettersByHand[hand] ?? 0;
  }

  /** One tile of the hand for a mark, or 0. Always the first of equal tiles, so no play repeats. */
  tileFor(mark: Mark, hand: Hand): Hand {
    const tiles = (this.tilesByMark[Math.min(mark, AS_BLANK)] ?? 0) & hand;
    return tiles & -tiles;
  }

  private collectPrefixes(marks: readonly Mark[], node: number, left: Hand): void {
    const next = lettersAfter(this.graph.nodes, node) & this.lettersOf(left);
    if (next === 0) return;
    (this.prefixes[marks.length] ??= []).push({ marks, node, left, next });
    for (let letters = next; letters !== 0; letters &= letters - 1) {
      const letter = firstLetter(letters);
      const child = follow(this.graph.nodes, node, letter);
      for (let mark = letter; mark <= letter + AS_BLANK; mark += AS_BLANK) {
        const tile = this.tileFor(mark, left);
        if (tile !== 0) this.collectPrefixes([...marks, mark], child, left ^ tile);
      }
    }
  }
}
