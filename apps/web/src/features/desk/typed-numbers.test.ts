import { slipIn, tablesIn } from './typed-numbers.js';

test.each(['7 412 15 -8', ' 7  412\t15 −8 ', '7,412, 15;-8'])('%j is a slip', (line) => {
  expect(slipIn(line)).toEqual([
    { entrant: 7, score: 412 },
    { entrant: 15, score: -8 },
  ]);
});

test.each([
  '',
  '7 412',
  '7 412 15',
  '7 41o 15 388',
  '7 412.5 15 388',
  '0 412 15 388',
  '7 41200 15 388',
])('%j is not a slip', (line) => {
  expect(slipIn(line)).toBeNull();
});

test('a table is a line of two to four entrants', () => {
  expect(tablesIn('1 2\r\n\n3 4 5 6\n')).toEqual([
    [1, 2],
    [3, 4, 5, 6],
  ]);
  expect(['1', '1 2 3 4 5', '1 x'].map(tablesIn)).toEqual([null, null, null]);
});
