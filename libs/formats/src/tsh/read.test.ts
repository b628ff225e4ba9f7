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
