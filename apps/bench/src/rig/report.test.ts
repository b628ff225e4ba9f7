import { atLeast, atMost, tableOf } from './report.js';
import { inTurn, p95 } from './statistics.js';

const of = (own: number, baseline: number) => ({ work: 'Work', unit: 'ms', own, baseline });

test('a ratio on the wrong side of its target is missed, and the table says so', () => {
  expect([20, 19].map((own) => atLeast(0.2, of(own, 100)).reached)).toEqual([true, false]);
  expect([150, 151].map((own) => atMost(1.5, of(own, 100), 10).reached)).toEqual([true, false]);
  expect([50, 51].map((own) => atMost(0.5, of(own, 100)).reached)).toEqual([true, false]);
  expect([12, 12.1].map((own) => atMost(1.5, of(own, 2), 10).reached)).toEqual([true, false]);
  expect(tableOf([atMost(3, of(4, 1))])).toMatch(/4 ms +\| 1 ms +\| 4.00 +\| ≤ 3 +\| NO/);
});

test('contenders take turns, and each gets its median', async () => {
  let clock = 0;
  const tick = async () => ++clock;
  expect(await inTurn(3, { first: tick, second: tick })).toEqual({ first: 3, second: 4 });
  expect(p95(Array.from({ length: 100 }, (_, at) => 100 - at))).toBe(95);
});
