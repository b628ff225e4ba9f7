import { EMPTY_BOARD, layTiles } from './board.js';
import { scorePlay } from './scoring.js';
import { across, down } from './testing/plays.js';
import { TURKISH } from './tiles.js';

const afterAdet = layTiles(EMPTY_BOARD, across('H8', 'ADET'), TURKISH);

test.each([
  ['ADET', 12],
  ['KİR', 6],
  ['KIR', 8],
  ['KiR', 4],
  ['KıR', 4],
  ['KAĞIT', 28],
  ['ANAHTAR', 74],
])('opening from H8 with %s scores %i', (word, score) => {
  expect(scorePlay(EMPTY_BOARD, across('H8', word), TURKISH).score).toBe(score);
});

test('a premium under an earlier tile does not count again', () => {
  expect(scorePlay(afterAdet, down('H9', 'T'), TURKISH)).toMatchObject({
    score: 2,
    words: [{ word: 'AT' }],
  });
});

test('a premium counts in every word that its tile forms', () => {
  const play = scorePlay(afterAdet, across('I9', 'ET'), TURKISH);
  expect(play.words.map(({ word, score }) => [word, score])).toEqual([
    ['ET', 3],
    ['DE', 5],
    ['ET', 2],
  ]);
  expect(play.score).toBe(10);
});

test('a blank scores nothing but triggers a word premium', () => {
  expect(scorePlay(EMPTY_BOARD, across('H8', 'aD'), TURKISH).score).toBe(6);
});

test('two word premiums multiply, and the 50 is added after them', () => {
  const board = layTiles(EMPTY_BOARD, across('E1', 'A'), TURKISH);
  expect(scorePlay(board, across('A1', 'AAAA.AAA'), TURKISH).score).toBe(9 * 9 + 50);
});
