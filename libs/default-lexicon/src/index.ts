import { readFileSync } from 'node:fs';
import { lexiconOfSorted, type Lexicon } from '@istaka/lexicon';
import { BUILT_COMMON_WORDS, BUILT_LIST } from './built-list.js';

const MOST_LETTERS = 5;

let loaded: Lexicon | undefined;

export function loadDefaultLexicon(): Lexicon {
  if (loaded) return loaded;
  const { words, hash } = JSON.parse(readFileSync(BUILT_LIST, 'utf8')) as Omit<Lexicon, 'has'>;
  return (loaded = lexiconOfSorted(words, hash));
}

/** The common words among those of any lexicon. */
export function everydayWordsOf(lexicon: Lexicon): string[] {
  const common = JSON.parse(readFileSync(BUILT_COMMON_WORDS, 'utf8')) as string[];
  return [...new Set(common)].filter((word) => lexicon.has(word));
}

/** Those of them that are also short. */
export function commonWordsOf(lexicon: Lexicon): string[] {
  return everydayWordsOf(lexicon).filter((word) => word.length <= MOST_LETTERS);
}
