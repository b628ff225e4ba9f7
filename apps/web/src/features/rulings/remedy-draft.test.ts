import { remediesFitting } from './remedy-draft.js';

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
