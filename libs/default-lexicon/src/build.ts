import { writeFileSync } from 'node:fs';
import { buildDefaultWords, createLexicon } from '@istaka/lexicon';
import { BUILT_LIST } from './built-list.js';
import { readSources } from './sources.js';

// Part of the build, since it takes a second and much memory that no start should pay for.
writeFileSync(BUILT_LIST, JSON.stringify(createLexicon(buildDefaultWords(readSources()))));
