import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { COLLATION_ORDER } from './collation.js';

/** One unchanging version of a word list. Its words are tile letters: see `toTileLetters`. */
export interface Lexicon {
  /** SHA-256 of the words in UTF-8, each followed by a line feed. */
  readonly hash: string;
  /** In Turkish alphabet order, each once. */
  readonly words: readonly string[];
  has(word: string): boolean;
}

export function createLexicon(words: Iterable<string>): Lexicon {
  const sorted = sortWords(words);
  const text = sorted.length > 0 ? `${sorted.join('\n')}\n` : '';
  return lexiconOfSorted(sorted, bytesToHex(sha256(utf8ToBytes(text))));
}

/** For the words of a stored lexicon, which need no second sorting. */
export function lexiconOfSorted(words: readonly string[], hash: string): Lexicon {
  return { hash, words, has: (word) => includes(words, word) };
}

/** Tile letters in alphabet order, each word once. */
export function sortWords(words: Iterable<string>): string[] {
  return [...words].sort(compareWords).filter((word, at, all) => word !== all[at - 1]);
}

/** The words of one lexicon that another lacks. One walk through both, since both are sorted. */
export function wordsMissingFrom(other: readonly string[], words: readonly string[]): string[] {
  let at = 0;
  return words.filter((word) => {
    while (at < other.length && compareWords(other[at] ?? '', word) < 0) at++;
    return other[at] !== word;
  });
}

// A table lookup per letter: `compareTurkish` is far too slow for a million words.
const RANKS = Int16Array.from({ length: 0x180 }, (_, code) => {
  const rank = COLLATION_ORDER.indexOf(String.fromCharCode(code));
  return rank < 0 ? code : rank - COLLATION_ORDER.length;
});

function compareWords(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let at = 0; at < shared; at++) {
    const left = a.charCodeAt(at);
    const right = b.charCodeAt(at);
    if (left !== right) return (RANKS[left] ?? left) - (RANKS[right] ?? right);
  }
  return a.length - b.length;
}

function includes(sorted: readonly string[], word: string): boolean {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareWords(sorted[middle] ?? '', word) < 0) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === word;
}
