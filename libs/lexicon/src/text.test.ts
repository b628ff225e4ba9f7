import { isPlayableShape, toTileLetters } from './text.js';

test.each([
  ['iğne', 'İĞNE'],
  ['ışık', 'IŞIK'],
  ['kâğıt', 'KAĞIT'],
  ['millî', 'MİLLİ'],
  ['MİLLÎ', 'MİLLİ'],
  ['sükût', 'SÜKUT'],
  ['ŞİŞ', 'ŞİŞ'],
  ['İĞNE'.toLowerCase(), 'İĞNE'],
  ['milli\u0302'.toLocaleUpperCase('tr'), 'MİLLİ'],
  ['\uFEFF çö\u00ADzüm\u200B\u00A0\r', 'ÇÖZÜM'],
])('%j is the tiles %s, composed or not', (typed, tiles) => {
  expect(toTileLetters(typed)).toBe(tiles);
  expect(toTileLetters(typed.normalize('NFD'))).toBe(tiles);
  expect(toTileLetters(tiles)).toBe(tiles);
  expect(isPlayableShape(tiles)).toBe(true);
});

test.each(['', 'a', 'a'.repeat(16), "ali'nin", 'el yazısı', 'wifi', 'café', 'aß', 'ﬁl', 'ev\0'])(
  '%j cannot lie on the board',
  (typed) => expect(isPlayableShape(toTileLetters(typed))).toBe(false),
);
