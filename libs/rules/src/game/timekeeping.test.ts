import { Table } from '../testing/table.js';

const clocked = (racks = ['A', 'E']) =>
  Table.withRacks(racks, { clock: { minutes: 25, overtimeMinutes: 10 } });
const enforce = { type: 'enforce-deadline' } as const;
const iso = (ms: number) => new Date(ms).toISOString();

test.each([
  [25, 0],
  [25.01, -10],
  [26, -10],
  [27.5, -30],
])('%d minutes of 25 cost %i points', (minutes, points) => {
  const table = clocked().wait(minutes).pass().pass().pass().pass().settle();
  expect(table.settled('overtime')).toEqual([points, 0]);
});

test('the end of overtime forfeits, however late it is noticed', () => {
  const table = clocked().wait(20).pass().pass().wait(14.9).do(enforce);
  expect(table.status).toBe('playing');
  expect(table.wait(60).tryMove({ type: 'pass' })).toBe('out-of-time');
  table.do(enforce).settle();
  expect([table.settled('place'), table.settled('overtime')]).toEqual([
    [2, 1],
    [-100, 0],
  ]);
});

test('with three players the game goes on after a forfeit, on a fresh turn', () => {
  const table = clocked(['A', 'E', 'K']).wait(90).do(enforce).do(enforce);
  expect([table.status, table.state.leavers, table.state.toMove]).toEqual(['playing', [0], 1]);
});

test('seven idle days forfeit a game without a clock', () => {
  const table = new Table().joinAll().wait(7 * 24 * 60 - 1);
  expect(table.do(enforce).status).toBe('playing');
  expect(table.wait(1).do(enforce).state.leavers).toEqual([0]);
});

test('a waiting game lapses', () => {
  const table = new Table({ joinMinutes: 10 }).wait(10);
  expect(table.try({ type: 'join', seat: 0, entropy: null })).toBe('game-not-waiting');
  expect(table.do(enforce).state.voided).toBe('lapsed');
});

test('an outage longer than the clock costs nothing, and is credited once', () => {
  const table = clocked().wait(2);
  const outage = { from: iso(table.now), to: iso(table.wait(120).now) };
  const credit = { type: 'credit-outage', ...outage } as const;
  table.do(credit).do(credit).do(enforce).wait(1).pass();
  expect(table.state.seats[0]!.usedMs).toBe(3 * 60_000);
  expect(table.do(credit).types.filter((type) => type === 'TimeCredited')).toHaveLength(1);
});

test('a stopped clock charges nobody, and the ruling starts it again', () => {
  const table = clocked().wait(1);
  table.dispute();
  table.do({ type: 'stop-clock', reason: 'referee' }).wait(500).do(enforce);
  table.rule([]);
  expect(table.wait(2).pass().state.seats[0]!.usedMs).toBe(3 * 60_000);
});

test('a held game takes no move until it is resumed', () => {
  const table = clocked().do({ type: 'stop-clock', reason: 'restore' });
  expect(table.tryMove({ type: 'pass' })).toBe('game-held');
  expect(table.do({ type: 'resume-clock' }).tryMove({ type: 'pass' })).toBeNull();
});
