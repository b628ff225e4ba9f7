import { BLANK, RACK_SIZE, type Tile, type TileSet } from '@istaka/rules';
import { doubled, lowestBit } from './bits.js';
import { AS_BLANK, type Mark } from './marks.js';
import { ALL_LETTERS, ROOT, follow, lettersAfter, waysOn, type LetterSet } from './word-graph.js';

/** Some of a rack's tiles: bit n stands for its nth tile. */
export type Hand = number;
export const HANDS = 1 << RACK_SIZE;

/** A rack's tiles as marks, a blank being `AS_BLANK`. */
export function marksOfRack(rack: readonly Tile[], { alphabet, id }: TileSet): Mark[] {
  if (rack.length > RACK_SIZE) throw new RangeError(`A rack holds ${RACK_SIZE} tiles at most.`);
  return rack.map((tile) => {
    const mark = tile === BLANK ? AS_BLANK : alphabet.indexOf(tile);
    if (mark < 0 || tile.length !== 1) throw new RangeError(`${tile} is no ${id} tile.`);
    return mark;
  });
}

/** A prefix is the start of some word, spelled from the rack alone. These are its fields. */
export const NODE = 0;
export const HAND_LEFT = 1;
/** The letters that could come next, from the tiles left. */
export const NEXT = 2;
/** The ways on from any of those letters. */
export const AFTER_NEXT = 3;
export const LAST_MARK = 4;
/** The prefix without its last tile. */
export const SHORTER = 5;
export const PREFIX_SIZE = 6;

/** A hand as lookup tables, filled once and used for every square of the board. */
export class IndexedRack {
  hand: Hand = 0;
  /** Shortest first, and those of one length in alphabet order. */
  prefixes = new Int32Array(16 * PREFIX_SIZE);
  /** Where the prefixes of each length begin. */
  readonly prefixStarts = new Int32Array(RACK_SIZE + 2);
  /** The length of the longest prefix. */
  longestPrefix = 0;
  private size = 0;
  private readonly tilesByMark = new Int32Array(AS_BLANK + 1);
  private readonly lettersByHand = new Int32Array(HANDS);

  constructor(private readonly nodes: Int32Array) {}

  load(rack: readonly Mark[], hand: Hand = (1 << rack.length) - 1): this {
    const { tilesByMark, lettersByHand } = this;
    tilesByMark.fill(0);
    rack.forEach((mark, at) => {
      const tile = 1 << at;
      const letters = mark === AS_BLANK ? ALL_LETTERS : 1 << mark;
      tilesByMark[mark] = (tilesByMark[mark] ?? 0) | tile;
      for (let others = 0; others < tile; others++) {
        lettersByHand[tile | others] = (lettersByHand[others] ?? 0) | letters;
      }
    });
    this.hand = hand;
    this.size = 0;
    this.longestPrefix = 0;
    this.addPrefix(ROOT, hand, 0, 0);
    for (let length = 0, prefix = 0; length <= RACK_SIZE; length++) {
      const end = (this.prefixStarts[length + 1] = this.size);
      if (prefix < end) this.longestPrefix = length;
      for (; prefix < end; prefix += PREFIX_SIZE) this.extend(prefix);
    }
    return this;
  }

  lettersOf(hand: Hand): LetterSet {
    return this.lettersByHand[hand] ?? 0;
  }

  /** One tile of the hand for a mark, or 0. Always the first of equal tiles, so no play repeats. */
  tileFor(mark: Mark, hand: Hand): Hand {
    const tiles = (this.tilesByMark[mark < AS_BLANK ? mark : AS_BLANK] ?? 0) & hand;
    return tiles & -tiles;
  }

  private extend(prefix: number): void {
    const { nodes, prefixes } = this;
    const node = prefixes[prefix + NODE] ?? 0;
    const left = prefixes[prefix + HAND_LEFT] ?? 0;
    const blank = this.tileFor(AS_BLANK, left);
    let afterNext = 0;
    for (let letters = prefixes[prefix + NEXT] ?? 0; letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      const child = follow(nodes, node, letter);
      const tile = this.tileFor(letter, left);
      afterNext |= waysOn(nodes, child);
      if (tile !== 0) this.addPrefix(child, left ^ tile, letter, prefix);
      if (blank !== 0) this.addPrefix(child, left ^ blank, letter + AS_BLANK, prefix);
    }
    this.prefixes[prefix + AFTER_NEXT] = afterNext;
  }

  private addPrefix(node: number, left: Hand, mark: Mark, shorter: number): void {
    const next = lettersAfter(this.nodes, node) & this.lettersOf(left);
    if (next === 0) return;
    if (this.size === this.prefixes.length) this.prefixes = doubled(this.prefixes);
    const { prefixes, size } = this;
    prefixes[size + NODE] = node;
    prefixes[size + HAND_LEFT] = left;
    prefixes[size + NEXT] = next;
    prefixes[size + LAST_MARK] = mark;
    prefixes[size + SHORTER] = shorter;
    this.size += PREFIX_SIZE;
  }
}
