import { deriveWords } from './default-words.js';

const letterNames = deriveWords({ roots: '', stems: '' });

test('the consonants have names', () => {
  expect([...letterNames].slice(0, 4)).toEqual(['BE', 'CE', 'ÇE', 'DE']);
});

test.each([
  ['a noun that both sources hold', 'kâğıt CL_ISIM', 'kağıt/1,2', ['KAĞIT']],
  ['a name that is also a noun', 'bahar CL_ISIM IS_OA', 'Bahar/1\nbahar', ['BAHAR']],
  ['a name', 'ankara CL_ISIM', 'Ankara/1', []],
  ['a short noun from one source', 'cif CL_ISIM', '', []],
  ['a longer noun from one source', 'angıç CL_ISIM', '', ['ANGIÇ']],
  ['a compound from one source', 'ayçiçek CL_ISIM IS_BILEŞ', '', []],
  ['a particle from one source', 'ile IS_CONJ\noof IS_INTERJ', '', ['İLE']],
  ['a root without a vowel', 'km CL_ISIM', 'km', []],
  ['an inflected stem', '', 'kitaplar/1', []],
  ['a verb', 'gel CL_FIIL', 'gel/1\ngeldi', ['GELMEK', 'GELME']],
  ['a verb ending in a vowel', 'oku CL_FIIL', 'okuyuş', ['OKUMAK', 'OKUMA', 'OKUYUŞ']],
  ['a verb that softens', 'git CL_FIIL F_SD', 'gidebilme', ['GİTMEK', 'GİTME', 'GİDEBİLME']],
])('%s gives its headwords only', (_, roots, stems, words) => {
  expect([...deriveWords({ roots, stems })]).toEqual([...letterNames, ...words]);
});
