import { buildDefaultWords, createLexicon, type Lexicon } from '@istaka/lexicon';
import { readSources } from './sources.js';

let loaded: Lexicon | undefined;

/** The default list, built from its two pinned packages on the first call. */
export function loadDefaultLexicon(): Lexicon {
  loaded ??= createLexicon(buildDefaultWords(readSources()));
  return loaded;
}
