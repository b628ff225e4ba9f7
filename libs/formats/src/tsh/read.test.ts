import { readTournamentFile } from '../tournament-file/read.js';
import { figuresOf, fileOf, remarksOf } from '../tournament-file/testing/readings.js';
import { readTsh } from './read.js';

const FILE = `# A comment

Işık, Çağrı  1800 2 0 3; 400 50; p12 2 0 1; password gizli
Öz, İpek     1700 1 3 0; 380 300 -50; p12 1 3 0; penalty 0 -10; off 0
Şen, Gül        0 0 2 1; 0 300; p12 0 3 2
`;

test('byes, forfeits, missed rounds, penalties and withdrawals all count as tsh has them', () => {
  expect(figuresOf(fileOf(FILE).divisions[0])).toEqual([
    '1 Işık, Çağrı 2-0 70',
    '2 Şen, Gül 0.5-0.5 0',
    'null Öz, İpek 0.5-2.5 -80',
  ]);
});

test('p12 gives the starter, and opponents may run ahead of scores', () => {
  expect(fileOf(FILE).divisions[0].rounds.map(({ tables }) => tables[0])).toEqual([
    {
      seats: [
        { player: '2', score: 380 },
        { player: '1', score: 400 },
      ],
    },
    expect.objectContaining({ starterUnknown: true }),
    { seats: [{ player: '1' }, { player: '3' }] },
  ]);
});

test('a password is dropped', () => {
  expect(JSON.stringify([readTsh(FILE), readTsh('x; y; password gizli')])).not.toContain('gizli');
});

test.each([
  ['A 0 2; 00\nB 0 1; 300', ['1 missing-values', '1 missing-result']],
  ['A 0 2; 100\nB 0 1; 0', ['1 zero-score']],
  ['A 0 9; 400', ['1 unknown-opponent']],
  ['A 0 2; 400\nB 0 0; 50', ['1 pairings-disagree']],
  ['A 0 2; 400\nB 0 1; 3OO', ['2 unreadable-row']],
  ['A 0 2 x 2; 400', ['1 unreadable-row']],
  ['# nobody', ['1 empty-file']],
])('%j is named as %j', (text, remarks) => {
  expect(remarksOf(readTsh(text))).toEqual(remarks);
});

test.each([
  ['Öz, Ali 1500+35 2; 400', 1500],
  ['Öz, Ali 1500.5 2; 400', 1500.5],
  ['Öz, Ali 1500.25+35.5 2; 400; note a\\; off 0', 1500.25],
  ['Öz, Ali 1500+35 ; # 1', 1500],
])('%j has the rating %d', (line, rating) => {
  expect(fileOf(`${line}\nCan 0 1; 300`).divisions[0].entrants[0]).toEqual({
    id: '1',
    name: 'Öz, Ali',
    rating,
  });
});

describe('in Latin-1', () => {
  const read = (name: string, options = {}, encoding: BufferEncoding = 'latin1'): any =>
    readTournamentFile(Buffer.from(`${name} 1500 0; 50`, encoding), '', options);
  const outcomeOf = (reading) => [
    reading.file.divisions[0].entrants[0].name,
    ...remarksOf(reading),
  ];

  test.each([
    ['Müller, José', 'Müller, José'],
    ['Iþýk, Çaðrý', 'Işık, Çağrı'],
    ['I\\x{015f}\\x{0131}k, Gül', 'Işık, Gül'],
  ])('%s is %s', (written, name) => {
    expect(outcomeOf(read(written))).toEqual([name]);
  });

  test('a name that Turkish letters would spoil is named, and read right when asked', () => {
    expect(read('Þórður').warnings).toMatchObject([
      { code: 'perhaps-latin-1', facts: { other: 'Þórður' } },
    ]);
    expect(outcomeOf(read('Þórður', { latin1: true }))).toEqual(['Þórður']);
    expect(outcomeOf(read('Işık, José', {}, 'utf8'))).toEqual(['Işık, José']);
  });
});
