import { BOARD_SIZE, type TileSet } from '@istaka/rules';
import { countBits } from './bits.js';

/** A set of letters: bit n stands for the nth letter of the alphabet. */
export type LetterSet = number;

/**
 * A trie in one array, two numbers a node: the letters that may follow (with `ENDS_WORD`), and
 * where its children start. Children lie side by side in alphabet order, so none needs a pointer.
 */
export interface WordGraph {
  readonly tileSet: TileSet;
  readonly nodes: Int32Array;
}

const MAX_LETTERS = 30;
export const ENDS_WORD = 1 << MAX_LETTERS;
export const ALL_LETTERS: LetterSet = ENDS_WORD - 1;
/** The node that every wrong turn leads to: no word ends there, and no letter follows. */
export const DEAD_END = 0;
export const ROOT = 2;

/** Words are tile letters, in any order. Those that the tile set cannot lay are left out. */
export function buildWordGraph(words: readonly string[], tileSet: TileSet): WordGraph {
  const { alphabet } = tileSet;
  if (alphabet.length > MAX_LETTERS) throw new RangeError('The alphabet has too many letters.');
  const layable = new RegExp(`^[${alphabet}]{2,${BOARD_SIZE}}$`);
  const nodes = [0, 0, 0, 0];

  const fill = (node: number, sharingPrefix: readonly string[], depth: number): void => {
    const byLetter: string[][] = [];
    let follows = 0;
    for (const word of sharingPrefix) {
      if (word.length === depth) {
        follows |= ENDS_WORD;
        continue;
      }
      const letter = alphabet.indexOf(word.charAt(depth));
      follows |= 1 << letter;
      (byLetter[letter] ??= []).push(word);
    }
    const groups = byLetter.filter(Boolean);
    const firstChild = nodes.length;
    nodes[node] = follows;
    nodes[node + 1] = firstChild;
    groups.forEach(() => nodes.push(0, 0));
    groups.forEach((group, at) => fill(firstChild + 2 * at, group, depth + 1));
  };

  const layableWords = words.filter((word) => layable.test(word));
  fill(ROOT, layableWords, 0);
  return { tileSet, nodes: Int32Array.from(nodes) };
}

export function lettersAfter(nodes: Int32Array, node: number): LetterSet {
  return (nodes[node] ?? 0) & ALL_LETTERS;
}

/** The letters that may follow, and `ENDS_WORD` if nothing need. */
export function waysOn(nodes: Int32Array, node: number): number {
  return nodes[node] ?? 0;
}

export function endsWord(nodes: Int32Array, node: number): boolean {
  return ((nodes[node] ?? 0) & ENDS_WORD) !== 0;
}

export function follow(nodes: Int32Array, node: number, letter: number): number {
  const letters = lettersAfter(nodes, node);
  const bit = 1 << letter;
  if ((letters & bit) === 0) return DEAD_END;
  return (nodes[node + 1] ?? 0) + 2 * countBits(letters & (bit - 1));
}

export function hasWord({ nodes, tileSet }: WordGraph, word: string): boolean {
  const letters = [...word].map((letter) => tileSet.alphabet.indexOf(letter));
  const last = letters.reduce((node, letter) => follow(nodes, node, letter), ROOT);
  return endsWord(nodes, last);
}
