import { resized, type ResizedPlan } from './round-plan.js';

const SYSTEMS = { s: 'swiss', k: 'king-of-the-hill', p: 'prize-race' } as const;

test.each([
  [[1, 12], 'ssspkkkkkkkk'],
  [[1, 10, 1, 5], 'ssspk'],
  [[2, 20, 2, 4], 'sssp'],
])('a plan keeps its rounds while the count passes through %j', (counts, expected) => {
  const rounds = (['s', 's', 's', 'p', 'k'] as const).map((letter) => {
    return { system: SYSTEMS[letter], avoidRematches: false };
  });
  const plan = counts.reduce<ResizedPlan>(resized, { rounds, dropped: [] });
  expect(plan.rounds.map(({ system }) => system[0]).join('')).toBe(expected);
});
