import { readFileSync } from 'node:fs';
import { lexiconOfSorted, type Lexicon } from '@istaka/lexicon';
import { BUILT_COMMON_WORDS, BUILT_LIST } from './built-list.js';
import type { CommonWords } from './common-words.js';

let loaded: Lexicon | undefined;

export function loadDefaultLexicon(): Lexicon {
  if (loaded) return loaded;
  const { words, hash } = JSON.parse(readFileSync(BUILT_LIST, 'utf8')) as Omit<Lexicon, 'has'>;
  return (loaded = lexiconOfSorted(words, hash));
}

function among(lexicon: Lexicon, kind: keyof CommonWords): string[] {
  const lists = JSON.parse(readFileSync(BUILT_COMMON_WORDS, 'utf8')) as CommonWords;
  return [...new Set(lists[kind])].filter((word) => lexicon.has(word));
}

/** The common, short words among those of any lexicon. */
export function commonWordsOf(lexicon: Lexicon): string[] {
  return among(lexicon, 'common');
}

/** All its words but the rare ones. */
export function everydayWordsOf(lexicon: Lexicon): string[] {
  return among(lexicon, 'everyday');
}
