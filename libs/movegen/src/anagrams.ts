import { RACK_SIZE } from '@istaka/rules';
import { lowestBit, scramble } from './bits.js';
import { AS_BLANK } from './marks.js';
import { ROOT, endsWord, follow, lettersAfter } from './word-graph.js';

const SLOT_BITS = 23;
const KEYS = Int32Array.from({ length: AS_BLANK + 1 }, (_, letter) => scramble(letter + 1));

/** The keys of some letters add up to the same in any order. `AS_BLANK` is any letter. */
export const anagramKeyOf = (letter: number): number => KEYS[letter] ?? 0;

/** Tells of most sets of seven letters or more, with one blank at most, that they spell no word. */
export class LongAnagrams {
  private readonly slots = new Int32Array(1 << (SLOT_BITS - 5));

  constructor(private readonly nodes: Int32Array) {
    this.addWords(ROOT, 0, 0, 0);
  }

  maySpellWord(key: number): boolean {
    const slot = key >>> (32 - SLOT_BITS);
    return ((this.slots[slot >> 5] ?? 0) & (1 << (slot & 31))) !== 0;
  }

  private add(key: number): void {
    const slot = key >>> (32 - SLOT_BITS);
    this.slots[slot >> 5] = (this.slots[slot >> 5] ?? 0) | (1 << (slot & 31));
  }

  private addWords(node: number, length: number, key: number, used: number): void {
    const { nodes } = this;
    if (length >= RACK_SIZE && endsWord(nodes, node)) {
      this.add(key);
      for (let letters = used; letters !== 0; letters &= letters - 1) {
        this.add(key - anagramKeyOf(lowestBit(letters)) + anagramKeyOf(AS_BLANK));
      }
    }
    for (let letters = lettersAfter(nodes, node); letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      const longer = (key + anagramKeyOf(letter)) | 0;
      this.addWords(follow(nodes, node, letter), length + 1, longer, used | (1 << letter));
    }
  }
}
