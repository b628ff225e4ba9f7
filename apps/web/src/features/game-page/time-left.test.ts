import { clockText, timeLeftMs } from './time-left.js';

const gameWith = (stopped: string | null): any => ({
  rules: { clock: { minutes: 1, overtimeMinutes: 2 } },
  toMove: 'a',
  seats: [
    { playerId: 'a', usedMs: 10_000 },
    { playerId: 'b', usedMs: 20_000 },
  ],
  timer: { bankedMs: 5_000, since: new Date(0).toISOString(), stopped },
});

test('only the clock of the player to move runs, and not while it is stopped', () => {
  expect([0, 1].map((seat) => timeLeftMs(gameWith(null), seat, 3_000))).toEqual([42_000, 40_000]);
  expect(timeLeftMs(gameWith('referee'), 0, 3_000)).toBe(45_000);
});

test('a clock stands still at the end of overtime', () => {
  expect(timeLeftMs(gameWith(null), 0, 1e9)).toBe(-120_000);
});

test.each([
  [1_500_000, '25:00'],
  [1, '0:01'],
  [0, '0:00'],
  [-1, '−0:01'],
  [3_661_000, '1:01:01'],
])('%d ms reads %s', (ms, text) => {
  expect(clockText(ms)).toBe(text);
});
