import { scoreLinesAt } from './score-lines.js';

const play = { turn: 1, seat: 0, action: { kind: 'play' }, scores: [12, 30] };
const challenge = (valid: boolean, score: number) => ({
  turn: null,
  seat: 1,
  action: { kind: 'challenge', against: 0, valid },
  scores: [score, 30],
});

test.each([
  ['that earns a bonus', challenge(true, 17), [['challenge-bonus', 0, 5, 17]]],
  ['that takes a play off', challenge(false, 0), [['withdrawal', 0, -12, 0]]],
  ['that moves no score', challenge(true, 12), []],
])('a challenge %s puts no points in the challenger’s row', (_, step, challenged) => {
  const lines = scoreLinesAt([play, step], 1);
  expect(lines.map((line) => [line.step.action.kind, line.seat, line.points, line.total])).toEqual([
    ['challenge', 1, 0, 30],
    ...challenged,
  ]);
});
