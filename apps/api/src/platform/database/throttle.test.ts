import { Throttle } from './throttle.js';

const rests: number[] = [];
jest.mock('node:timers/promises', () => ({ setTimeout: async (ms: number) => rests.push(ms) }));

test('long work rests while others commit, and not for its own commits or a few stray ones', async () => {
  let [count, time] = [1000, 0];
  jest.spyOn(performance, 'now').mockImplementation(() => time);
  const throttle = new Throttle({
    query: async () => ({ rows: [{ count: String(count) }] }),
  } as any);
  const batch = (ms: number, commits: number) => {
    [count, time] = [count + commits, time + ms];
    return throttle.pause();
  };

  await batch(100, 1);
  await batch(100, 3);
  await batch(40, 9);
  expect([rests, throttle.hasRested]).toEqual([[], false]);
  await batch(100, 30);
  await batch(5000, 3000);
  await batch(40, 4);
  expect([rests, throttle.hasRested]).toEqual([[600, 2000, 240], true]);
  await batch(40, 2);
  expect(throttle.hasRested).toBe(false);
});
