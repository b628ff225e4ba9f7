import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { DefaultSources } from '@istaka/lexicon';

export function readSources(): DefaultSources {
  const { resolve } = createRequire(import.meta.url);
  // dictionary-tr exports only its entry point, which reads the affix file too, asynchronously.
  const stemsPath = join(dirname(resolve('dictionary-tr')), 'index.dic');
  return {
    roots: readFileSync(resolve('nlptoolkit-dictionary/turkish_dictionary.txt'), 'utf8'),
    stems: readFileSync(stemsPath, 'utf8'),
  };
}
