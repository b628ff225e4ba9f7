import { toTileLetters } from '@istaka/lexicon';

const FEWEST_SUFFIXES = 60;

/**
 * The stems that the spelling dictionary lists with many suffixes. Neither source counts how
 * often a word is used, so this stands in for it: EV has 275 suffixes, and ABİS 5.
 */
export function commonWordsIn(stems: string): string[] {
  return [...stems.matchAll(/^(\p{Ll}+)\/([\d,]+)/gmu)]
    .filter(([, , suffixes = '']) => suffixes.split(',').length >= FEWEST_SUFFIXES)
    .map(([, stem = '']) => toTileLetters(stem));
}
