import { EMPTY_BOARD, TURKISH } from '@istaka/rules';
import { remediesFitting, remedyOf } from './remedy-draft.js';

test.each([
  [['play', 'play'], false],
  [['play', 'out-bonus'], true],
  [['play', 'rack-penalty', 'rack-penalty'], true],
])('a sheet of %j has a final rack to correct: %s', (kinds, expected) => {
  const replay = {
    game: { kind: 'recorded', ending: 'declared', turns: kinds.length, lexicon: null },
    steps: kinds.map((kind) => ({ action: { kind } })),
  };
  const fitting = remediesFitting({ kind: 'score' }, replay, 'upheld');
  expect(fitting).toContain('correct-entry');
  expect(fitting.includes('correct-final-rack')).toBe(expected);
});

const tiles = [{ square: 'H8', letter: 'A', blank: true }];
const PLAY = { kind: 'play', tiles };

test.each([
  [PLAY, '+16', { kind: 'play', tiles, score: 16 }],
  [PLAY, ' 16 ', { kind: 'play', tiles, score: 16 }],
  [PLAY, '+16 96', { kind: 'play', tiles, score: 16 }],
  [PLAY, '-3', { kind: 'exchange', count: 3 }],
  [PLAY, '2: +5', { kind: 'challenge-bonus', score: 5 }],
  [{ kind: 'challenge-bonus' }, '+10', { kind: 'challenge-bonus', score: 10 }],
  [{ kind: 'time-penalty' }, '−3', { kind: 'time-penalty', score: -3 }],
  [
    { kind: 'rack-penalty', tiles: ['J'] },
    '10',
    { kind: 'rack-penalty', tiles: ['J'], score: -10 },
  ],
])('the move %j, corrected by %j', (action, text, entry) => {
  const replay = {
    game: { tileSet: TURKISH.id, seats: [{}, {}] },
    steps: [{ turn: 1, seat: 1, action, racks: [null, ['?']], board: EMPTY_BOARD }],
  };
  expect(remedyOf({ type: 'correct-entry', turn: 1, text }, replay)).toMatchObject({
    entry: { ...entry, seat: 1, rack: ['?'] },
  });
});
