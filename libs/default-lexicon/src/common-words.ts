import { toTileLetters } from '@istaka/lexicon';

const MOST_LETTERS = 5;

export type CommonWords = Record<'common' | 'everyday', string[]>;

/**
 * The stems that the spelling dictionary lists with many suffixes. Neither source counts how often a
 * word is used, so this stands in for it: EV has 275 suffixes, ABİS 5, and OFRİS none.
 */
export function commonWordsIn(stems: string): CommonWords {
  const withSuffixes = (fewest: number): string[] =>
    [...stems.matchAll(/^(\p{Ll}+)\/([\d,]+)/gmu)]
      .filter(([, , suffixes = '']) => suffixes.split(',').length >= fewest)
      .map(([, stem = '']) => toTileLetters(stem));
  return {
    common: withSuffixes(60).filter((word) => word.length <= MOST_LETTERS),
    everyday: withSuffixes(5),
  };
}
