import { writeFileSync } from 'node:fs';
import { buildDefaultWords, createLexicon } from '@istaka/lexicon';
import { BUILT_COMMON_WORDS, BUILT_LIST } from './built-list.js';
import { commonWordsIn } from './common-words.js';
import { readSources } from './sources.js';

// Part of the build, since it takes a second and much memory that no start should pay for.
const sources = readSources();
writeFileSync(BUILT_LIST, JSON.stringify(createLexicon(buildDefaultWords(sources))));
writeFileSync(BUILT_COMMON_WORDS, JSON.stringify(commonWordsIn(sources.stems)));
