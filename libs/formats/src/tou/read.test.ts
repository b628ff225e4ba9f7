import { figuresOf, fileOf, remarksOf } from '../tournament-file/testing/readings.js';
import { readTou } from './read.js';

const tou = (...rows) =>
  ['*M26.09.2014 Kupa', '*A', '   0', ...rows, '*** END OF FILE ***'].join('\n');
const figures = (...rows) => figuresOf(fileOf(tou(...rows)).divisions[0]);

test('a win adds 2000 and a tie 1000, and 2-10 is a win with -10', () => {
  expect(figures('Ali 2427 +2 1300 2 2-10 2', 'Can 359 1 1300 +1 -30 1')).toEqual([
    '1 Ali 2.5-0.5 88',
    '2 Can 0.5-2.5 -88',
  ]);
});

test.each([
  ['2001', '1-0 50'],
  ['1350', '0.5-0.5 0'],
  ['1000', '0.5-0.5 0'],
  ['2', '0-1 -50'],
  ['0', '0-0 0'],
])('a game against oneself with %s is %s', (score, record) => {
  expect(figures(`Ali ${score} 1`)).toEqual([`1 Ali ${record}`]);
});

test.each([
  ['Abdurrahman Çelebioğlu 2400  +2', 'Abdurrahman Çelebioğlu'],
  ['Abdurrahman Çelebioğlu2400+2', 'Abdurrahman Çelebioğlu'],
  ['Ali Öz @8   2400 +2', 'Ali Öz'],
  ['Oyuncu 12   2400 +2', 'Oyuncu 12'],
  ['Anna Bye    2400 +2', 'Anna Bye'],
])('the row %j is a win for %s', (row, name) => {
  expect(figures(row, 'Can 300 1')[0]).toBe(`1 ${name} 1-0 100`);
});

test('a header may repeat, *M and *MASTERS are divisions, and a high word is no player', () => {
  const rows = 'Ali 2400 2\nCan 300 +1';
  const header = '*M26.09.2014 Kupa';
  expect(
    fileOf(`${header}\n*M\nAli Öz KAĞITLAR 154\n${rows}\n${header}\n*MASTERS\n${rows}`),
  ).toMatchObject({
    name: 'Kupa',
    date: '2014-09-26',
    divisions: ['M', 'MASTERS'].map((name) => ({ name, entrants: [{ id: '1' }, { id: '2' }] })),
  });
});

test('a game against "Bye" is a bye, and the others keep their numbers', () => {
  expect(fileOf(tou('Z Bye 0 2', 'Ali 2100 1')).divisions[0]).toMatchObject({
    entrants: [{ id: '2' }],
    rounds: [{ tables: [], unplayed: [{ player: '2', kind: 'bye' }] }],
  });
});

test.each([
  [tou('Ali 2100 2', 'Bye 0 1'), ['5 bye-as-player']],
  [tou('Ali 2400 2 2400 2', 'Can 300 1'), ['4 pairings-disagree', '5 short-row']],
  [tou('Ali 2400 2', 'Can 2300 1'), ['4 flag-contradicts-score']],
  [tou('Ali 400 2', 'Can 2300 1'), ['4 flag-overrules-score']],
  [tou('Ali 2400 2', 'Can -4 1'), ['5 negative-score']],
  [tou('Ali 2001 1').replace('*M', '*N'), ['1 placeholder-scores']],
  ['*M26.09.2014\n*A\nAli 2001 1', ['3 no-end-line']],
  [tou('Ali 2400 2 300'), ['4 unreadable-row']],
  [tou('Ali 2400 x 300 2'), ['4 unreadable-row']],
  ['Ali 2400 2', ['1 no-header-line']],
])('%j is named as %j', (text, remarks) => {
  expect(remarksOf(readTou(text))).toEqual(remarks);
});
