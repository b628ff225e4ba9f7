import { toTileLetters } from '@istaka/lexicon';

const MOST_LETTERS = 5;
const FEWEST_SUFFIXES = 60;

/**
 * The short stems that the spelling dictionary lists with many suffixes. Neither source counts how
 * often a word is used, so this stands in for it: EV has 275 suffixes, and ABİS 5.
 */
export function commonWordsIn(stems: string): string[] {
  return [...stems.matchAll(/^(\p{Ll}+)\/([\d,]+)/gmu)]
    .filter(([, , suffixes = '']) => suffixes.split(',').length >= FEWEST_SUFFIXES)
    .map(([, stem = '']) => toTileLetters(stem))
    .filter((word) => word.length <= MOST_LETTERS);
}
