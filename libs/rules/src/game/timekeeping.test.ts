import { Table } from '../testing/table.js';
import { openMinutesFor } from './clock.js';
import { isUnchangedSince } from './joining.js';
import { PRESETS } from './settings.js';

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

describe('a game that waits to be opened', () => {
  const clock = { minutes: 5, overtimeMinutes: 0 };
  const dealt = (players = 2) => new Table({ players, clock, openMinutes: 10 }).joinAll();
  const opens = (seat: number) => ({ type: 'open', seat }) as const;
  const minutesUsed = ({ state }: Table) => state.seats.map(({ usedMs }) => usedMs / 60_000);

  test('starts its clock when the last player opens it, and can then be lost on time', () => {
    const table = dealt().do(opens(0)).wait(9).do(enforce).do(opens(1)).wait(2).pass();
    expect(minutesUsed(table)).toEqual([2, 0]);
    expect(table.wait(5).do(enforce).state).toMatchObject({ leavers: [1], voided: null });
  });

  test('takes a move for an opening, and charges nothing until all have moved', () => {
    const table = dealt().wait(9).pass().wait(9).pass().wait(3).pass();
    expect(minutesUsed(table)).toEqual([3, 0]);
  });

  test('lapses, with no loser, if one never comes', () => {
    const table = dealt().do(opens(0)).pass().wait(10);
    expect(table.try(opens(1))).toBe('game-not-waiting');
    expect(table.do(enforce).state).toMatchObject({ voided: 'lapsed', ending: null, leavers: [] });
  });

  test('is opened once by each, and only after the deal', () => {
    expect(new Table({ openMinutes: 10 }).try(opens(0))).toBe('game-not-started');
    const { types } = dealt().do(opens(0)).do(opens(0));
    expect(types.filter((type) => type === 'GameOpened')).toHaveLength(1);
    expect(new Table().joinAll().do(opens(0)).types).not.toContain('GameOpened');
  });

  test('waits no longer for a player who resigns out of turn', () => {
    const table = dealt(3).do(opens(0)).do(opens(1)).wait(8).resign(2).wait(1).pass();
    expect(minutesUsed(table)).toEqual([1, 0, 0]);
  });

  test('can be called off until all have opened it', () => {
    const cancel = { type: 'call-off', reason: 'cancelled' } as const;
    expect(dealt().do(opens(0)).try(cancel)).toBeNull();
    expect(dealt().do(opens(0)).do(opens(1)).try(cancel)).toBe('game-not-waiting');
  });

  test('is the same position after an opening, and not after a move', () => {
    const table = dealt();
    const seen = table.state.version;
    const holdsFor = () =>
      [-1, 0, 1, 2, 3].filter((later) => isUnchangedSince(table.state, seen + later));
    table.do(opens(1));
    expect(holdsFor()).toEqual([0, 1]);
    table.pass();
    expect(holdsFor()).toEqual([2]);
  });

  test.each([
    [PRESETS.tournament, 35],
    [PRESETS.classic, 7 * 24 * 60],
    [{ ...PRESETS.classic, clock }, 10],
    [{ ...PRESETS.tournament, joinMinutes: 3 }, 3],
  ])('waits for a first turn, at least ten minutes, and at most joinMinutes (%#)', (rules, wait) =>
    expect(openMinutesFor(rules)).toBe(wait),
  );
});
