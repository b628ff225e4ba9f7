import type { SheetAction } from '../sheet/entry.js';
import { across } from '../testing/plays.js';
import { Table } from '../testing/table.js';
import { auditOf, officialSheet } from './official-sheet.js';
import { recountGapsOf, rulingEffectsOf } from './ruling-effects.js';
import { timelineOf } from './timeline.js';

function finished() {
  const table = Table.withRacks(['AT', 'E'], { ending: 'first-out', bag: '' });
  table.play('H8', 'AT').settle().dispute();
  return table;
}

test('an allowed word can be played for the rest of the game', () => {
  const table = Table.withRacks(['KL', 'E']);
  table.dispute('d1', 'KL');
  table.rule([{ type: 'allow-word', word: 'KL' }]);
  expect(table.tryMove({ type: 'place', tiles: across('H8', 'KL') })).toBeNull();
});

test('a ruling supersedes the settlement, and an appeal replaces the ruling', () => {
  const table = finished();
  table.rule([{ type: 'adjust-score', seat: 1, points: 10 }]);
  expect([table.settled('score'), table.settled('place')]).toEqual([
    [5, 9],
    [2, 1],
  ]);
  expect(table.rule([])).toBe('already-ruled');
  table.rule([], { appeal: true });
  expect(table.settled('score')).toEqual([5, -1]);
  expect(table.rule([], { appeal: true })).toBe('already-appealed');
});

const changersOf = ({ events }: Table) =>
  timelineOf(events).flatMap(({ action }) =>
    action.kind === 'settlement' ? [action.changedBy ?? null] : [],
  );
const effectsOf = ({ events }: Table) =>
  [...rulingEffectsOf(events).values()].map(({ before, after }) =>
    [before, after].map((figures) =>
      figures.void ? 'void' : figures.seats.map(({ score, place }) => `${score}/${place}`).join(),
    ),
  );

test('a ruling keeps the figures before and after it, whatever came later', () => {
  const table = new Table({ kind: 'score-only' });
  table
    .do({ type: 'declare-result', declared: [5, -1] })
    .settle()
    .dispute();
  table.rule([{ type: 'adjust-score', seat: 1, points: 10 }]);
  table.rule([], { appeal: true });
  table.dispute('d2');
  table.rule([{ type: 'void-game' }], { disputeId: 'd2' });
  expect(effectsOf(table)).toEqual([
    ['5/1,-1/2', '5/2,9/1'],
    ['5/2,9/1', '5/1,-1/2'],
    ['5/1,-1/2', 'void'],
  ]);
  expect(changersOf(table)).toEqual([null, 'ruling', null]);
});

test('the figures after a ruling in play leave out the next move', () => {
  const table = new Table({ kind: 'recorded' });
  table.dispute();
  table.rule([{ type: 'adjust-score', seat: 0, points: 3 }]);
  const line = { seat: 0, score: 12, total: null, rack: [], exchanged: [] };
  table.do({ type: 'record-entry', entry: { ...line, kind: 'play', tiles: across('H8', 'ADET') } });
  expect(effectsOf(table)).toEqual([['0/null,0/null', '3/null,0/null']]);
});

test('an award wins the game whatever the score, and ends one in play', () => {
  const table = Table.withRacks(['ADET', 'J']).play('H8', 'ADET');
  table.dispute();
  table.rule([{ type: 'award-game', seat: 1 }]);
  expect([table.settle().settled('score'), table.settled('place')]).toEqual([
    [12, 0],
    [2, 1],
  ]);
});

test('a game cut short by an award is void when an appeal takes the award away', () => {
  const statuses = [[], [{ type: 'award-game', seat: 0 } as const]].map((remedies) => {
    const table = Table.withRacks(['ADET', 'J']).play('H8', 'ADET');
    table.dispute();
    table.rule([{ type: 'award-game', seat: 1 }]);
    table.settle().rule(remedies, { appeal: true });
    return table.status;
  });
  expect(statuses).toEqual(['void', 'settled']);
});

test('an appeal restores a finished game that was voided, but never resumes a revealed one', () => {
  const live = new Table().joinAll();
  live.dispute();
  const statuses = [finished(), live].map((table) => {
    table.rule([{ type: 'void-game' }]);
    expect(table.status).toBe('void');
    table.rule([], { appeal: true });
    return table.status;
  });
  expect(statuses).toEqual(['settled', 'void']);
});

test('the deadline for disputes binds players but not officials', () => {
  const table = finished().wait(7 * 24 * 60 + 1);
  expect(table.dispute('d2')).toBe('dispute-too-late');
  expect(table.dispute('d2', null, 'referee')).toBeNull();
});

test('a remedy must fit the game', () => {
  expect(finished().rule([{ type: 'recount' }])).toBe('remedy-not-applicable');
  expect(finished().rule([{ type: 'award-game', seat: 2 }])).toBe('remedy-not-applicable');
  expect(finished().rule([{ type: 'add-word', word: 'KL' }])).toBe('remedy-not-applicable');
});

describe('a game from a real board', () => {
  const entry = (seat: number, action: SheetAction, score: number, total: number | null = null) =>
    ({ ...action, seat, score, total, rack: [], exchanged: [] }) as const;

  function recorded() {
    const table = new Table({ kind: 'recorded' });
    for (const line of [
      entry(0, { kind: 'play', tiles: across('H8', 'ADET') }, 14, 14),
      entry(1, { kind: 'play', tiles: across('I9', 'ET') }, 10, 10),
      entry(1, { kind: 'out-bonus', tiles: ['A'] }, 1, 11),
      entry(0, { kind: 'rack-penalty', tiles: ['A'] }, -1, 13),
    ]) {
      table.do({ type: 'record-entry', entry: line });
    }
    table.do({ type: 'declare-result', declared: null }).settle().dispute();
    return table;
  }

  test('keeps its declared totals until a recount is ruled', () => {
    const table = recorded();
    expect(table.settled('score')).toEqual([13, 11]);
    expect(table.try({ type: 'strike-entry' })).toBe('sheet-closed');
    table.rule([{ type: 'recount' }]);
    expect(table.settled('score')).toEqual([11, 11]);
    expect(changersOf(table)).toEqual([null, 'ruling']);
    expect(recountGapsOf(table.state)).toEqual({
      unplayedTiles: 93,
      lacksFinalRacks: false,
      skippedTurns: 0,
    });
  });

  test('a final rack corrected from A to J costs 10, and the result follows', () => {
    const table = recorded();
    table.rule([{ type: 'correct-final-rack', seat: 0, tiles: ['J'] }]);
    expect([table.settled('score'), table.settled('place')]).toEqual([
      [4, 20],
      [2, 1],
    ]);
  });

  test('a corrected move carries into the later totals', () => {
    const table = recorded();
    const mended = entry(0, { kind: 'play', tiles: across('H8', 'ADET') }, 12);
    expect(table.rule([{ type: 'correct-entry', turn: 9, entry: mended }])).toBe(
      'remedy-not-applicable',
    );
    table.rule([{ type: 'correct-entry', turn: 1, entry: mended }]);
    expect(table.settled('score')).toEqual([11, 11]);
    const { findings } = auditOf(table.state, officialSheet(table.state).entries);
    expect(findings.filter(({ severity }) => severity === 'discrepancy')).toEqual([]);
  });

  describe('with a line struck', () => {
    const bonus = (seat, score) => entry(seat, { kind: 'challenge-bonus' }, score);
    const strike = { type: 'correct-entry', turn: 2, entry: null };
    const mend = { type: 'correct-entry', turn: 4, entry: bonus(1, 22) };
    function fiveLines() {
      const table = new Table({ kind: 'score-only' });
      table.do({ type: 'declare-result', declared: [50, 30] }).settle();
      for (const [at, score] of [12, 10, 8, 20, 30].entries())
        table.do({ type: 'record-entry', entry: bonus(at % 2, score) });
      table.settle().dispute();
      return table;
    }

    test('the other lines keep their numbers', () => {
      const table = fiveLines();
      table.rule([strike, mend]);
      expect(table.settled('score')).toEqual([50, 22]);
      expect(timelineOf(table.events).flatMap(({ turn }) => turn ?? [])).toEqual([1, 3, 4, 5]);
    });

    test("an appeal that puts it back does not move another dispute's correction", () => {
      const table = fiveLines();
      table.rule([strike]);
      table.dispute('d2');
      table.rule([mend], { disputeId: 'd2' });
      expect(table.settled('score')).toEqual([50, 22]);
      table.rule([], { appeal: true });
      expect(table.settled('score')).toEqual([50, 32]);
    });
  });

  test('a slip can be amended, and be given its moves afterwards', () => {
    const table = new Table({ kind: 'score-only' });
    table.do({ type: 'declare-result', declared: [391, 388] }).settle();
    table.do({ type: 'amend-result', declared: [388, 391], reasonHash: '' });
    table.do({ type: 'record-entry', entry: entry(0, { kind: 'pass' }, 0) });
    expect(table.settle().settled('score')).toEqual([388, 391]);
    expect(changersOf(table)).toEqual([null, 'amendment']);
  });
});
