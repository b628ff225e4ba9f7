import { findEntrants } from './find-entrants.js';

const NAMES = ['Işıl Öztürk', 'İlker Şen', 'A. K. #2', 'Ali Şener'];
const entrants = NAMES.map((_, at) => ({ number: at + 1 }));

test.each([
  ['isil', [1]],
  ['ŞEN', [2, 4]],
  ['sen il', [2]],
  ['4', [4]],
  ['#2', [2, 3]],
  ['a.k.', [3]],
  ['Ayşe', []],
  [' ', []],
])('"%s" finds entrants %j', (typed, numbers) => {
  const found = findEntrants(entrants, (number) => NAMES[number - 1]!, typed);
  expect(found.map(({ number }) => number)).toEqual(numbers);
});
