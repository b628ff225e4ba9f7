import fc from 'fast-check';
import { EMPTY_BOARD, boardRows } from '../board.js';
import { across, down } from '../testing/plays.js';
import { TURKISH } from '../tiles.js';
import { auditSheet, type SheetContext } from './audit.js';
import type { SheetEntry } from './entry.js';
import { gapsOf } from './gaps.js';
import { restateEnding } from './restate-ending.js';

const line = (seat, kind, more = {}) =>
  ({ seat, kind, score: null, total: null, rack: [], exchanged: [], ...more }) as SheetEntry;
const play = (seat, tiles, score: number | null = null, total: number | null = null, rack = '') =>
  line(seat, 'play', { tiles, score, total, rack: [...rack] });
const pass = (seat, total: number | null = null) => line(seat, 'pass', { score: 0, total });
const out = (seat, tiles, score) => line(seat, 'out-bonus', { tiles: [...tiles], score });
const debit = (seat, tiles, score) => line(seat, 'rack-penalty', { tiles: [...tiles], score });
const audit = (entries: SheetEntry[], context: Partial<SheetContext> = {}) =>
  auditSheet(entries, { tileSet: TURKISH, seats: 2, ...context });
const discrepancies = (entries: SheetEntry[], context = {}) =>
  audit(entries, context).findings.filter(({ severity }) => severity === 'discrepancy');

const ADET = across('H8', 'ADET');
const AT = down('H9', 'T');

describe('a sheet is incomplete', () => {
  // Five tiles make a whole game.
  const tileSet = { ...TURKISH, bag: [...'AADET'] };
  const ending = [out(0, 'A', 1), debit(1, 'A', -1)];
  const gaps = (entries: SheetEntry[], tiles = tileSet) =>
    gapsOf({ entries, ...audit(entries, { tileSet: tiles }) }, 2, tiles);
  const none = { unplayedTiles: 0, lacksFinalRacks: false, skippedTurns: 0 };

  test('unless every tile is on the board or on a final rack', () => {
    expect(gaps([play(0, ADET), ...ending])).toBeNull();
    expect(gaps(ending)).toEqual({ ...none, unplayedTiles: 4 });
  });

  test('without its final racks, which may hold seven tiles each', () => {
    expect(gaps([play(0, ADET)])).toEqual({ ...none, lacksFinalRacks: true });
    expect(gaps([play(0, ADET)], TURKISH)).toMatchObject({ unplayedTiles: 82 });
  });

  test('where a player has two turns running', () => {
    expect(gaps([pass(0), play(0, ADET), ...ending])).toEqual({ ...none, skippedTurns: 1 });
  });
});

describe('scores and totals', () => {
  test('a right sheet has no findings, and shows its working', () => {
    const result = audit([play(0, ADET, 12, 12, 'ADETKLM'), play(1, AT, 2, 2)]);
    expect(result).toMatchObject({
      findings: [],
      computedTotals: [12, 2],
      declaredTotals: [12, 2],
    });
    expect(result.rows[1].play!.words.map(({ word }) => word)).toEqual(['AT']);
    expect(result.rows.map(({ board }) => boardRows(board)[8][7])).toEqual(['.', 'T']);
  });

  test('a wrong score is kept, and reported once', () => {
    const result = audit([play(0, ADET, 14, 14), pass(1), play(0, AT, 2, 16)]);
    expect(result.findings).toEqual([
      { kind: 'wrong-score', severity: 'discrepancy', entry: 0, recorded: 14, computed: 12 },
    ]);
    expect(result).toMatchObject({ computedTotals: [14, 0], declaredTotals: [16, 0] });
  });

  test('a wrong score beside the right total is one fault', () => {
    expect(audit([play(0, ADET, 21, 12)]).findings).toMatchObject([{ kind: 'wrong-score' }]);
  });

  test.each([
    ['carried forward', 15],
    ['put right later', 14],
  ])('a slip in addition is reported once when it is %s', (_, total) => {
    expect(audit([play(0, ADET, 12, 13), pass(1), play(0, AT, 2, total)]).findings).toMatchObject([
      { kind: 'wrong-total', entry: 0, recorded: 13, computed: 12 },
    ]);
  });

  test('a second slip is not hidden by the first', () => {
    expect(audit([play(0, ADET, 14, 14), pass(1), play(0, AT, 2, 26)]).findings).toMatchObject([
      { kind: 'wrong-score', entry: 0 },
      { kind: 'wrong-total', entry: 2, recorded: 26, computed: 16 },
    ]);
  });

  test('lines without figures add their computed scores to the last written total', () => {
    expect(audit([play(0, ADET, 14, 14), pass(1), play(0, AT)]).declaredTotals).toEqual([16, 0]);
  });

  test('a pass scores nothing', () => {
    expect(audit([line(0, 'pass', { score: 3 })]).findings).toMatchObject([
      { kind: 'wrong-score', recorded: 3, computed: 0 },
    ]);
  });

  test('challenge bonuses and time penalties are taken as written', () => {
    const bonus = line(0, 'challenge-bonus', { total: 17 });
    const result = audit([play(0, ADET), bonus, line(1, 'time-penalty', { score: -10 })]);
    expect(result).toMatchObject({ findings: [], computedTotals: [17, -10] });
  });
});

describe('placements', () => {
  test.each([
    ['not-connected', across('A1', 'EV')],
    ['square-occupied', down('H8', 'EV')],
    ['gap-in-word', down('H9', 'T.A')],
    ['too-few-tiles', []],
    ['too-many-tiles', down('L8', 'AAAAAAAA')],
    ['off-board', [{ square: 'P8', letter: 'A', blank: false }]],
    ['square-empty', [{ square: 'L8', letter: '.', blank: false }]],
    ['unknown-letter', across('L8', 'Q')],
  ])('%s is one discrepancy', (code, tiles) => {
    expect(audit([play(0, ADET), play(1, tiles, 99)]).findings).toEqual([
      { kind: 'illegal-placement', severity: 'discrepancy', entry: 1, code },
    ]);
  });

  test('a misplaced word stays on the board, so later plays are judged as the table saw them', () => {
    const result = audit([play(0, across('D8', 'ADET')), play(1, down('D9', 'T'), 2)]);
    expect(result.findings).toMatchObject([{ entry: 0, code: 'centre-not-covered' }]);
  });

  test('a second J is one too many, unless it is a blank', () => {
    expect(audit([play(0, across('H8', 'JAJ'))]).findings).toMatchObject([
      { kind: 'too-many-of-letter', tile: 'J', onBoard: 2, inSet: 1 },
    ]);
    expect(audit([play(0, across('H8', 'JAj'))]).findings).toEqual([]);
  });
});

describe('withdrawals', () => {
  const withdrawal = (seat, score) => line(seat, 'withdrawal', { score });
  const isWord = (word) => word === 'AT';

  test('a withdrawn play leaves the board, the score and the unlisted words', () => {
    expect(audit([play(0, ADET, 12), withdrawal(0, -12)], { isWord })).toMatchObject({
      board: EMPTY_BOARD,
      computedTotals: [0, 0],
      findings: [],
    });
  });

  test('an unlisted word that stands is a warning', () => {
    expect(audit([play(0, ADET), play(1, AT)], { isWord }).findings).toEqual([
      { kind: 'unlisted-words', severity: 'warning', entry: 0, words: ['ADET'] },
    ]);
  });

  test('taking back a wrong score is no second fault, but taking back another sum is', () => {
    expect(discrepancies([play(0, ADET, 14), withdrawal(0, -14)])).toHaveLength(1);
    expect(discrepancies([play(0, ADET, 12), withdrawal(0, -10)])).toMatchObject([
      { entry: 1, recorded: -10, computed: -12 },
    ]);
  });

  test.each([
    ['before any play', [withdrawal(0, -12)]],
    ["after another's play", [play(0, ADET), withdrawal(1, -12)]],
    ['a second time', [play(0, ADET), withdrawal(0, -12), withdrawal(0, -12)]],
  ])('there is nothing to withdraw %s', (_, entries) => {
    expect(audit(entries).findings).toMatchObject([{ kind: 'nothing-to-withdraw' }]);
  });
});

describe('racks and turns', () => {
  test.each([
    ['KL', []],
    ['KLMN', [{ kind: 'tiles-not-on-rack', tiles: [...'ADET'] }]],
    ['ADEKLMN', [{ kind: 'tiles-not-on-rack', tiles: ['T'] }]],
    ['ADETKLMN', [{ kind: 'rack-too-long', count: 8 }]],
    ['ADETJJ', [{ kind: 'tiles-not-left', tiles: ['J'] }]],
  ])('ADET from the rack %s is at most a warning', (rack, warnings) => {
    expect(audit([play(0, ADET, 12, 12, rack)]).findings).toMatchObject(
      warnings.map((warning) => ({ ...warning, severity: 'warning' })),
    );
  });

  test('a tile on the board is on no rack', () => {
    const entries = [play(0, across('H8', 'JA')), line(1, 'pass', { rack: ['J'] })];
    expect(audit(entries).findings).toMatchObject([{ kind: 'tiles-not-left', entry: 1 }]);
  });

  test('an exchange of eight, a turn taken twice and a missing seat are each named', () => {
    const { findings } = audit([line(0, 'exchange', { count: 8 }), pass(0), pass(2)]);
    expect(findings.map(({ kind }) => kind)).toEqual([
      'impossible-exchange',
      'two-turns-running',
      'no-such-seat',
    ]);
  });
});

describe('endings', () => {
  test('the sheet shows whether the bonus is transferred or doubled', () => {
    expect(audit([out(0, 'AE', 2), debit(1, 'AE', -2)])).toMatchObject({
      outBonus: 'transfer',
      computedTotals: [2, -2],
    });
    expect(audit([out(0, 'AE', 4)])).toMatchObject({ outBonus: 'double', computedTotals: [4, 0] });
  });

  test.each([
    [[out(0, 'AE', 4), debit(1, 'AE', -2)], {}, { kind: 'wrong-out-bonus', computed: 2 }],
    [[out(0, 'AE', 2)], {}, { kind: 'wrong-out-bonus', computed: 4 }],
    [[out(0, 'AE', 4)], { outBonus: 'transfer' }, { kind: 'wrong-out-bonus', computed: 2 }],
    [[debit(0, 'J', -8)], { outBonus: 'double' }, { kind: 'wrong-penalty', computed: -10 }],
    [[debit(0, 'J', -10), debit(0, 'J', -10)], {}, { kind: 'repeated-ending', entry: 1 }],
  ])('wrong ending %# is a discrepancy', (entries, context, finding) => {
    expect(discrepancies(entries, context)).toMatchObject([finding]);
  });

  test('final racks must be what is left, and the same on both sides', () => {
    expect(audit([out(0, 'A', 1), debit(1, 'J', -10)]).findings).toMatchObject([
      { kind: 'wrong-final-racks', tiles: ['A'], left: TURKISH.bag },
      { kind: 'unmatched-ending', credited: ['A'], debited: ['J'] },
    ]);
    expect(audit([debit(0, 'J', -10), debit(1, 'J', -10)]).findings).toMatchObject([
      { kind: 'tiles-not-left', entry: 1 },
    ]);
  });
});

describe('an ending that is restated', () => {
  const restated = (entries: SheetEntry[], outBonus, seats = 2) =>
    restateEnding(entries, { tileSet: TURKISH, seats, outBonus });

  test('from a doubled bonus gains its penalty, and later totals follow', () => {
    const overtime = line(0, 'time-penalty', { score: -10, total: 6 });
    const entries = [play(0, ADET, 12, 12), { ...out(0, 'AE', 4), total: 16 }, overtime];
    const result = restated(entries, 'transfer')!;
    expect(result.map(({ seat, score, total }) => [seat, score, total])).toEqual([
      [0, 12, 12],
      [0, 2, 14],
      [0, -10, 4],
      [1, -2, null],
    ]);
    expect(discrepancies(result, { outBonus: 'transfer' })).toEqual([]);
  });

  test('from a transfer is doubled, and debits nobody', () => {
    const result = restated([out(0, 'AE', 2), debit(1, 'AE', -2)], 'double');
    expect(result).toMatchObject([{ score: 4 }, { score: 0 }]);
  });

  test('keeps a wrong figure, to be found', () => {
    const result = restated([out(0, 'AE', 5)], 'transfer')!;
    expect(discrepancies(result, { outBonus: 'transfer' })).toMatchObject([
      { kind: 'wrong-out-bonus', recorded: 5, computed: 2 },
    ]);
  });

  test.each([
    ['the rule is the same', [out(0, 'AE', 4)], 'double', 2],
    ['nobody went out', [debit(0, 'J', -10), debit(1, 'AE', -2)], 'double', 2],
    ['the tiles are worth nothing', [out(0, '?', 0)], 'double', 2],
    ['it is unknown whose tiles were whose', [out(0, 'AE', 4)], 'transfer', 3],
  ])('is null where %s', (_, entries, outBonus, seats) => {
    expect(restated(entries, outBonus, seats)).toBeNull();
  });
});

test('any entries at all are audited to the end', () => {
  const letter = fc.oneof(fc.constantFrom(...'AEJİ?.', 'constructor'), fc.string());
  const square = fc.oneof(fc.constantFrom('H8', 'I8', 'H9', 'O15', 'P8', 'H16'), fc.string());
  const figure = fc.option(fc.integer());
  const some = (item) => fc.array(item, { maxLength: 9 });
  const action = fc.oneof(
    fc.record({
      kind: fc.constant('play'),
      tiles: some(fc.record({ square, letter, blank: fc.boolean() })),
    }),
    fc.record({ kind: fc.constantFrom('pass', 'withdrawal', 'challenge-bonus', 'time-penalty') }),
    fc.record({ kind: fc.constant('exchange'), count: fc.integer() }),
    fc.record({ kind: fc.constantFrom('out-bonus', 'rack-penalty'), tiles: some(letter) }),
  );
  const rest = fc.record({
    seat: fc.integer({ min: -1, max: 2 }),
    score: figure,
    total: figure,
    rack: some(letter),
    exchanged: some(letter),
  });
  const entry = fc.tuple(action, rest).map(([a, b]) => ({ ...a, ...b }) as SheetEntry);
  fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const { rows, board, computedTotals } = audit(entries, { isWord: () => false });
      expect(rows).toHaveLength(entries.length);
      expect(board).toMatch(/^[.\p{L}]{225}$/u);
      expect(computedTotals.every(Number.isInteger)).toBe(true);
    }),
    { seed: 15, numRuns: 300 },
  );
});
