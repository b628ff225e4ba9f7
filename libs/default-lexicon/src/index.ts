import { readFileSync } from 'node:fs';
import { lexiconOfSorted, type Lexicon } from '@istaka/lexicon';
import { BUILT_LIST } from './built-list.js';

let loaded: Lexicon | undefined;

export function loadDefaultLexicon(): Lexicon {
  if (loaded) return loaded;
  const { words, hash } = JSON.parse(readFileSync(BUILT_LIST, 'utf8')) as Omit<Lexicon, 'has'>;
  return (loaded = lexiconOfSorted(words, hash));
}
