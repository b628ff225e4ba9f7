import { ENGLISH, TURKISH, removeTiles, sortTiles, valueOfTiles } from './tiles.js';

test.each([
  [TURKISH, 201, 29],
  [ENGLISH, 187, 26],
])('tile set %# has 100 tiles and its published value', (tileSet, points, letters) => {
  expect(tileSet.bag).toHaveLength(100);
  expect(valueOfTiles(tileSet.bag, tileSet)).toBe(points);
  expect([tileSet.alphabet.length, tileSet.lowerCase.length]).toEqual([letters, letters]);
});

test('bag order is the blank, then the Turkish alphabet', () => {
  expect(sortTiles([...'ZİIÇ?DC'], TURKISH).join('')).toBe('?CÇDIİZ');
  expect(sortTiles(TURKISH.bag, TURKISH)).toEqual(TURKISH.bag);
});

test('a tile can be taken only as often as it is there', () => {
  expect(removeTiles([...'AAB'], [...'AB'])).toEqual(['A']);
  expect(removeTiles([...'AAB'], [...'BB'])).toBeNull();
});
