import {
  buildDefaultWords,
  createLexicon,
  deriveWords,
  isPlayableShape,
  toTileLetters,
} from '@istaka/lexicon';
import { commonWordsOf, everydayWordsOf, loadDefaultLexicon } from './index.js';
import { readSources } from './sources.js';

const lexicon = loadDefaultLexicon();

test.each(['BAHAR', 'GELMEK', 'ışık', 'iğne', 'kâğıt', 'ile', 'çe', 'alo', 'oysa'])(
  '%s is valid',
  (word) => expect(lexicon.has(toTileLetters(word))).toBe(true),
);

test.each(['ANKARA', 'TDK', 'TBMM', 'KİTAPLAR', 'GELDİ', "ALİ'NİN", 'GEL', 'KM', 'NATO', 'ARAPÇA'])(
  '%s is invalid',
  (word) => expect(lexicon.has(toTileLetters(word))).toBe(false),
);

test('every word can lie on the board', () => {
  expect(lexicon.words.filter((word) => !isPlayableShape(word))).toEqual([]);
});

test('the list changes only on purpose', () => {
  expect(deriveWords(readSources()).size).toBe(50_177);
  expect(lexicon.hash).toBe('c069550a631745a8ae3a71988ec1bbe95f925b9f6c77a67992260ee6d8fea109');
});

test('the built list is what its sources give, and is read once', () => {
  const { hash, words } = createLexicon(buildDefaultWords(readSources()));
  expect([lexicon.hash, lexicon.words.join()]).toEqual([hash, words.join()]);
  expect(loadDefaultLexicon()).toBe(lexicon);
});

test('the common words of a list are in it, short and much inflected', () => {
  const list = createLexicon(['EV', 'KEDİ', 'KİTAP', 'ABİS', 'ACUN', 'KELİME', 'ZZZ']);
  expect(commonWordsOf(list).sort()).toEqual(['EV', 'KEDİ', 'KİTAP']);
});

test('a rare word is one that the spelling dictionary hardly inflects', () => {
  const list = createLexicon(['EV', 'KELİME', 'ÇÖREK', 'OFRİS', 'ANELE']);
  expect(everydayWordsOf(list).sort()).toEqual(['EV', 'KELİME', 'ÇÖREK']);
});
