import { standingsOf } from '../standings/standings.js';
import { seededRandom } from '../seeded-random.js';
import { divisionOf, paired, played, playRounds, withdraw } from '../testing/index.js';
import { pairRound } from './pair-round.js';
import { checkSeating } from './seating.js';

const single = { system: 'round-robin' } as const;
const double = { system: 'double-round-robin' } as const;
const SIZES = [2, 3, 4, 5, 6, 7, 8, 13, 20];

function playOut(start, request) {
  const random = seededRandom(1);
  let division = start;
  for (;;) {
    const outcome = pairRound(division, request);
    if (!outcome.ok) {
      expect(outcome.code).toBe('round-robin-complete');
      return division;
    }
    expect(checkSeating(division, outcome.pairing).faults).toEqual([]);
    expect(division.rounds.length).toBeLessThan(50);
    division = played(division, outcome.pairing, random);
  }
}

const games = ({ rounds }) =>
  rounds.flatMap(({ tables }) => tables.map(({ seats }) => seats.map(({ player }) => player)));
const meetings = (division) => games(division).map((game) => game.toSorted().join());

test.each(SIZES)('%i players all meet once, with even starts', (size) => {
  const division = playOut(divisionOf(size), single);
  expect(division.rounds).toHaveLength(size - 1 + (size % 2));
  expect(new Set(meetings(division)).size).toBe((size * (size - 1)) / 2);
  for (const { firsts, seconds } of standingsOf(division)) {
    expect(Math.abs(firsts - seconds)).toBe(1 - (size % 2));
  }
});

test.each(SIZES)('%i players in a double round robin each start once against each', (size) => {
  const all = games(playOut(divisionOf(size), double)).map(String);
  expect(all).toHaveLength(size * (size - 1));
  expect(new Set(all).size).toBe(all.length);
});

test('a void game moves no other game, and is played again at the end', () => {
  const start = playRounds(divisionOf(6), 1, single);
  const [first] = start.rounds;
  const voided = { ...start, rounds: [{ ...first, tables: first.tables.with(0, { seats: [] }) }] };
  const [lost, ...others] = meetings(playOut(start, single));
  expect(meetings(playOut(voided, single))).toEqual(['', ...others, lost]);
});

test.each(['swiss', 'king-of-the-hill', 'double-round-robin'])(
  '%s seats everyone after a void game',
  (system) => {
    const start = playRounds(divisionOf(6), 1, { system });
    const [first] = start.rounds;
    const voided = {
      ...start,
      rounds: [{ ...first, tables: first.tables.with(0, { seats: [] }) }],
    };
    expect(paired(voided, { system }).tables.flat().sort()).toEqual(
      start.entrants.map(({ id }) => id),
    );
  },
);

test('a withdrawal moves no other game, and gives each opponent a bye', () => {
  const start = playRounds(divisionOf('ABCDEF'), 2, single);
  const others = (division) => meetings(division).filter((game) => !game.includes('C'));
  expect(others(playOut(withdraw(start, 'C'), single))).toEqual(others(playOut(start, single)));
  expect(paired(withdraw(start, 'C'), single).byeReasons).toMatchObject([
    { reason: 'opponent-withdrawn' },
  ]);
});

test.each([5, 6])('a late entrant among %i meets everyone, and waiting earns nothing', (size) => {
  const { rounds } = playRounds(divisionOf(size), 2, single);
  const division = playOut({ ...divisionOf(size + 1), rounds }, single);
  expect(meetings(division)).toHaveLength((size * (size + 1)) / 2);
  expect(new Set(meetings(division)).size).toBe((size * (size + 1)) / 2);
  for (const { wins, played } of standingsOf(division)) expect(wins - played.wins).toBeLessThan(2);
});

test('a forfeited game is not paired again', () => {
  const seats = [{ player: 'A', forfeited: true }, { player: 'B' }];
  expect(pairRound(divisionOf('AB', { tables: [{ seats }], unplayed: [] }), single)).toMatchObject({
    code: 'round-robin-complete',
  });
});

test('a round robin can follow rounds of another system', () => {
  const division = divisionOf('ABCD', 'A400 B300, C400 D300');
  expect(playOut(division, single).rounds).toHaveLength(3);
  expect(playOut(division, { ...single, firstRound: 2 }).rounds).toHaveLength(4);
});

test('a table pinned off the schedule gives nobody a bye', () => {
  const pinned = { tables: [['A', 'B']] };
  expect(paired(divisionOf('ABCD'), { ...single, pinned })).toMatchObject({
    tables: [
      ['A', 'B'],
      ['C', 'D'],
    ],
    byes: [],
  });
});
