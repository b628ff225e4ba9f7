import { createHash } from 'node:crypto';
import { TURKISH } from '@istaka/rules';
import fc from 'fast-check';
import { compareTurkish } from './collation.js';
import { createLexicon, wordsMissingFrom } from './lexicon.js';

test('a version is named by the hash of its words, whatever their order or repeats', () => {
  const hash = createHash('sha256').update('ÇAM\nIRK\nİP\nZAR\n').digest('hex');
  expect(createLexicon(['ZAR', 'İP', 'IRK', 'ÇAM', 'İP']).hash).toBe(hash);
});

test('a lexicon holds exactly its words, in alphabet order', () => {
  const word = fc.string({ unit: fc.constantFrom(...TURKISH.alphabet), maxLength: 3 });
  fc.assert(
    fc.property(fc.array(word), fc.array(word), (words, others) => {
      const lexicon = createLexicon(words);
      expect(lexicon.words).toEqual([...new Set(words)].sort(compareTurkish));
      for (const asked of [...words, ...others, 'ev', '李']) {
        expect(lexicon.has(asked)).toBe(words.includes(asked));
      }
    }),
    { seed: 1 },
  );
});

test('the words that another lexicon lacks are found in Turkish order', () => {
  const [ours, theirs] = [
    ['AT', 'ÇAM', 'IRK', 'İP', 'ZAR'],
    ['AD', 'ÇAM', 'DAL', 'İP'],
  ];
  expect(wordsMissingFrom(theirs, ours)).toEqual(['AT', 'IRK', 'ZAR']);
  expect(wordsMissingFrom(ours, theirs)).toEqual(['AD', 'DAL']);
});
