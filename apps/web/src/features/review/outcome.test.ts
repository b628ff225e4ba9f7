import { wordsFor } from './outcome.js';

test.each([
  [12, true, 12, 12, { key: 'wins', seat: 0, points: 12 }],
  [-3, true, -3, -3, { key: 'wins', seat: 1, points: 3 }],
  [0, true, 0, 0, { key: 'draw' }],
  [0, false, -9, 9, { key: 'open-draw' }],
  [12, false, 1, null, { key: 'certain', seat: 0, points: 12, least: 1 }],
  [-12, false, null, -4, { key: 'certain', seat: 1, points: 12, least: 4 }],
  [12, false, 0, 30, { key: 'open', seat: 0, points: 12 }],
  [-90, false, -99, null, { key: 'open', seat: 1, points: 90 }],
])('a spread of %i, proven: %s, from %s to %s', (spread, proven, lower, upper, words) => {
  expect(wordsFor({ spread, proven, lower, upper })).toEqual(words);
});
