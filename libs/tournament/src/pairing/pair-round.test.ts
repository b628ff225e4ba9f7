import { divisionOf, paired, withdraw } from '../testing/index.js';
import { pairRound } from './pair-round.js';
import { PAIRING_SYSTEMS } from './pairing.js';
import { checkSeating } from './seating.js';

const swiss = { system: 'swiss' } as const;
const tablesOf = (division, request) =>
  paired(division, request).tables.map((table) => table.toSorted().join(''));

test.each(['swiss', 'round-robin'])('%s: after AB CD and AC BD come AD and BC', (system) => {
  const division = divisionOf('ABCD', 'A400 B300, C400 D300', 'A400 C300, B400 D300');
  expect(tablesOf(division, { system }).sort()).toEqual(['AD', 'BC']);
});

test('Swiss opens with the top half of the seeds against the bottom, and the last has the bye', () => {
  const { entrants, ...rest } = divisionOf('GFEDCBA');
  const division = { ...rest, entrants: entrants.map((e, at) => ({ ...e, rating: 1500 + at })) };
  expect(paired(division, swiss)).toMatchObject({
    tables: [
      ['A', 'D'],
      ['E', 'B'],
      ['C', 'F'],
    ],
    byeReasons: [{ player: 'G', reason: 'lowest-ranked' }],
  });
});

test('a bye moved by hand is the only bye when the round is paired again', () => {
  const division = divisionOf('ABCDEFG');
  const pairing = paired(division, { ...swiss, pinned: { byes: ['B'] } });
  expect(pairing.byeReasons).toEqual([{ player: 'B', reason: 'chosen-by-director' }]);
  expect(checkSeating(division, pairing).faults).toEqual([]);
});

test.each(PAIRING_SYSTEMS)('%s: with everyone withdrawn, pairing is refused', (system) => {
  expect(pairRound(withdraw(divisionOf('AB'), 'A', 'B'), { system })).toEqual({
    ok: false,
    code: 'too-few-players',
  });
});

test.each(PAIRING_SYSTEMS)('%s: pinning everyone leaves nothing to add', (system) => {
  const pinned = { tables: [['B', 'A']] };
  expect(paired(divisionOf('AB'), { system, pinned })).toMatchObject({ ...pinned, byes: [] });
});

test('a slow game blocks the round, unless it is paired from the round before', () => {
  const division = divisionOf('ABCD', 'A400 B300, C400 D300', 'A C, B400 D300');
  expect(pairRound(division, swiss)).toMatchObject({
    code: 'results-missing',
    round: 2,
    tables: [1],
  });
  expect(tablesOf(division, { ...swiss, standingsAfter: 1 })).toEqual(['AD', 'BC']);
  expect(pairRound(division, { ...swiss, standingsAfter: 3 })).toMatchObject({
    code: 'unknown-round',
  });
});

test('a rematch that cannot be avoided is paired and reported, with the starts reversed', () => {
  expect(paired(divisionOf('AB', 'A400 B300'), swiss)).toMatchObject({
    tables: [['B', 'A']],
    warnings: [{ code: 'rematch', players: ['B', 'A'], rounds: [1] }],
  });
});

describe('king of the hill', () => {
  const hill = { system: 'king-of-the-hill' } as const;
  // A leads B by one win and 550; C and D can still take second place, and E and F cannot.
  const lead = divisionOf(
    'ABCDEF',
    'A600 F300, B400 E300, C310 D300',
    'A600 E300, B400 F300, D320 C300',
    'A375 B300, C400 E300, D350 F300',
  );
  const gibson = (threshold) => ({ ...hill, roundsLeft: 1, gibson: { threshold, prizes: 2 } });

  test('neighbours in the standings meet, again if need be', () => {
    expect(tablesOf(lead, hill)).toEqual(['AB', 'CD', 'EF']);
    expect(paired(lead, { ...hill, avoidRematches: true }).warnings).toEqual([]);
  });

  test('a lead of one win and 550 cannot be caught at a threshold of 500, but can at 600', () => {
    expect(paired(lead, gibson(500)).gibsonized).toEqual(['A']);
    expect(paired(lead, gibson(550)).gibsonized).toEqual([]);
    expect(paired(lead, gibson(600)).gibsonized).toEqual([]);
  });

  test('the leader then meets the best player who cannot win a prize', () => {
    expect(tablesOf(lead, gibson(500))).toEqual(['AF', 'BC', 'DE']);
  });

  test('or has the bye', () => {
    expect(paired(withdraw(lead, 'F'), gibson(500)).byeReasons).toEqual([
      { player: 'A', reason: 'gibson' },
    ]);
  });

  test('a round that is paired but not counted in the standings can still be won', () => {
    const ahead = { ...lead, rounds: [...lead.rounds, ...divisionOf('', 'A B, C D, E F').rounds] };
    expect(paired(ahead, { ...gibson(500), standingsAfter: 3 }).gibsonized).toEqual([]);
  });

  test('the bye passes over whoever has had one', () => {
    const division = divisionOf('ABC', 'A400 B300, C', 'A400 C100, B', 'B400 C100');
    expect(paired(division, hill).byeReasons).toEqual([
      { player: 'A', reason: 'lowest-with-fewest-byes' },
    ]);
  });
});

test('a seating by hand must hold everyone once, and is warned of repeats', () => {
  const division = withdraw(divisionOf('ABCDEF', 'A400 B300, C'), 'F');
  expect(
    checkSeating(division, { tables: [['A', 'B'], ['A', 'X', 'F'], ['D']], byes: ['C'] }),
  ).toEqual({
    faults: [
      { code: 'wrong-table-size', table: 3 },
      { code: 'seated-twice', player: 'A' },
      { code: 'unknown-player', player: 'X' },
      { code: 'withdrawn-player', player: 'F' },
      { code: 'not-seated', player: 'E' },
    ],
    warnings: [
      { code: 'rematch', players: ['A', 'B'], rounds: [1] },
      { code: 'repeated-bye', player: 'C', rounds: [1] },
    ],
  });
});
