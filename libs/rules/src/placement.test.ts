import { EMPTY_BOARD, layTiles } from './board.js';
import { shapeFault } from './placement.js';
import { across, down } from './testing/plays.js';
import { TURKISH } from './tiles.js';

const afterAdet = layTiles(EMPTY_BOARD, across('H8', 'ADET'), TURKISH);

test.each([
  ['across the centre', across('H8', 'ADET'), null],
  ['down to the centre, in any order', down('H5', 'ADET').reverse(), null],
  ['beside the centre', across('D8', 'ADET'), 'centre-not-covered'],
  ['of one tile', across('H8', 'A'), 'too-few-tiles'],
  ['of no tile', [], 'too-few-tiles'],
  ['with a gap', across('H8', 'A.ET'), 'gap-in-word'],
  ['round a corner', [...across('H8', 'AT'), ...across('I9', 'A')], 'not-in-line'],
  ['with two tiles on a square', [...across('H8', 'AT'), ...across('H8', 'E')], 'square-occupied'],
])('an opening %s', (_, tiles, fault) => {
  expect(shapeFault(EMPTY_BOARD, tiles)).toBe(fault);
});

test.each([
  ['through a tile', down('H7', 'K.T'), null],
  ['alongside a word', across('I9', 'ET'), null],
  ['on a tile', down('H8', 'AT'), 'square-occupied'],
  ['apart from the rest', across('A1', 'AT'), 'not-connected'],
  ['that touches only a corner', across('L9', 'AT'), 'not-connected'],
])('a later play %s', (_, tiles, fault) => {
  expect(shapeFault(afterAdet, tiles)).toBe(fault);
});

test('the end of a row does not touch the start of the next', () => {
  const board = layTiles(EMPTY_BOARD, across('H8', 'ANAHTARI'), TURKISH);
  expect(shapeFault(board, across('A9', 'AT'))).toBe('not-connected');
});
