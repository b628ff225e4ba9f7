import { seededRandom } from '@istaka/tournament';
import { divisionOf, playRounds } from '@istaka/tournament/testing';
import { figuresOf, fileOf, remarksOf } from '../tournament-file/testing/readings.js';
import { writeTournamentFile } from '../tournament-file/write.js';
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
  ['0000', '0-1 -50'],
  ['50', '1-0 50'],
  ['100', '1-0 50'],
  ['361', '0-1 -50'],
  ['-50', '0-1 -50'],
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
  [tou('Ali 2001 1').replaceAll(' ', '\u00a0'), []],
  ['Ali 2400 2', ['1 no-header-line']],
])('%j is named as %j', (text, remarks) => {
  expect(remarksOf(readTou(text))).toEqual(remarks);
});

test.each([
  ['Ali                  2 85  +2', 'Ali 1-0 115'],
  ['Ali 2 85 2', 'Ali 1-0 115'],
  ['Ali                  2  7   2', 'Ali 1-0 37'],
  ['Ali                  2 -5   2', 'Ali 1-0 25'],
  ['Oyuncu 12            2 85  +2', 'Oyuncu 12 1-0 115'],
  ['Oyuncu 2             2 85   2 2 50   1', 'Oyuncu 2 2-0 165'],
])('in %j the flag stands apart from its score', (row, record) => {
  expect(figures(row, 'Can -30 1')[0]).toBe(`1 ${record}`);
});

test('two padded scores in a row are two games, and a tie may be padded', () => {
  expect(figures('Ali   2 85   2 1 90  +2', 'Can     60  +1 1 90   1')[0]).toBe('1 Ali 1.5-0.5 25');
});

test('the opponent 2 before a short score is no flag', () => {
  expect(figures('Ali 2400 2 85 2 2400 2 60 2', 'Can 300 1 2300 1 300 1 2300 1')).toEqual([
    '1 Can 2-2 255',
    '2 Ali 2-2 -255',
  ]);
});

test("a starter's mark may touch a padded score", () => {
  const others = Array.from({ length: 98 }, (_, at) => `P${at}x 0 ${at + 2}`);
  expect(figures('Ali   2 85+100', ...others, 'Can     60   1')[0]).toBe('1 Ali 1-0 25');
});

describe('rows that are closed up over unplayed rounds', () => {
  const gamesOf = ({ rounds }) =>
    rounds.map(({ tables }) =>
      tables.map(({ seats }) => seats.map(({ player, score }) => `${player}:${score}`).join(' ')),
    );
  const games = (...rows) => gamesOf(fileOf(tou(...rows)).divisions[0]);

  test('are opened up, also where all are of one length', () => {
    const rows = ['Ali 2400 2 2410 3', 'Can 300 1 2420 3', 'Ece 310 1 320 2'];
    expect(games(...rows)).toEqual([['1:400 2:300'], ['1:410 3:310'], ['2:420 3:320']]);
    expect(readTou(tou(...rows))).toMatchObject({
      warnings: [{ line: 4, code: 'closed-up-rows', facts: { count: 1 } }],
    });
  });

  test('match the second meeting with the second, whatever stands at its position', () => {
    expect(games('Ali 2400 3 2410 2 2420 2', 'Can 310 1 320 1', 'Ece 300 1')).toEqual([
      ['1:400 3:300'],
      ['1:410 2:310'],
      ['1:420 2:320'],
    ]);
  });

  test('a mistyped opponent takes no later game away, and is named', () => {
    const rows = ['Ali 2400 2 2410 2', 'Can 2001 2 310 1', 'Ece 300 1 2001 3'];
    expect(games(...rows)).toEqual([[], ['1:410 2:310']]);
    expect(remarksOf(readTou(tou(...rows)))).toEqual([
      '4 pairings-disagree',
      '6 pairings-disagree',
    ]);
  });

  test('keep every game where they disagree on the order', () => {
    const rows = ['Ali 2400 2 320 3', 'Can 2410 3 300 1', 'Ece 2420 1 310 2'];
    expect(
      games(...rows)
        .flat()
        .sort(),
    ).toEqual(['1:320 3:420', '1:400 2:300', '2:410 3:310']);
  });

  test('are refused if they open up to more rounds than a division holds', () => {
    const row = (name, ...others) => name + others.map((n) => ` 1400 ${n}`.repeat(70)).join('');
    const text = tou(row('Ali', 2, 3), row('Can', 1, 3), row('Ece', 1, 2));
    expect(remarksOf(readTou(text))).toEqual(['5 too-many-rounds']);
  });

  test.each([1, 2, 3, 4, 5])('give the standings of the whole rows (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const played = playRounds(divisionOf(6 + seed), 14, { system: 'swiss' }, seed);
    const rounds = played.rounds.map((round) => ({
      ...round,
      tables: round.tables.filter(() => random() > 0.3),
    }));
    const division = { ...played, rounds };
    const { text } = writeTournamentFile(
      { date: '2026-03-04', divisions: [division] },
      'tou',
    ) as any;
    const closedUp = text.replace(/(?<=\S) +0 +\d+/g, '');
    expect(remarksOf(readTou(closedUp)).join()).toContain('closed-up-rows');
    expect(figuresOf(fileOf(closedUp).divisions[0])).toEqual(figuresOf(division));
  });
});
