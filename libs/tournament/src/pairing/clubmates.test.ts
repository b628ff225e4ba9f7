import type { Division } from '../division.js';
import { seededRandom } from '../seeded-random.js';
import { divisionOf, paired, played, playRounds } from '../testing/index.js';
import { clubmatesAt, type Clubs } from './clubmates.js';
import { historyOf } from './history.js';
import type { Pairing, PairingRequest } from './pairing.js';
import { checkSeating } from './seating.js';

const tablesOf = ({ tables }: Pairing) => tables.map((table) => table.toSorted().join(''));
const rematchesIn = ({ warnings }: Pairing) => warnings.filter(({ code }) => code === 'rematch');

function clubsOf({ entrants }: Division, count: number, random: () => number): Clubs {
  const clubs = entrants.map(() => Math.floor(random() * count));
  return [...new Set(clubs)].map((club) =>
    entrants.flatMap(({ id }, at) => (clubs[at] === club ? id : [])),
  );
}

const REQUESTS: PairingRequest[] = [
  { system: 'swiss' },
  { system: 'king-of-the-hill' },
  { system: 'king-of-the-hill', avoidRematches: true },
  { system: 'prize-race', roundsLeft: 4 },
  { system: 'swiss', tableSize: 3 },
  { system: 'swiss', tableSize: 4 },
  { system: 'king-of-the-hill', tableSize: 4 },
];

describe.each(REQUESTS)('with %j', (request) => {
  test('a school event has no table of schoolmates', () => {
    const random = seededRandom(1);
    let division = divisionOf(25);
    const clubs = clubsOf(division, 8, random);
    let otherwise = 0;
    for (let round = 0; round < 2; round++) {
      const pairing = paired(division, { ...request, clubs });
      expect(checkSeating(division, pairing).faults).toEqual([]);
      expect(clubmatesAt(pairing.tables, clubs)).toEqual([]);
      otherwise += clubmatesAt(paired(division, request).tables, clubs).length;
      division = played(division, pairing, random);
    }
    expect(otherwise).toBeGreaterThan(0);
  });

  test.each([6, 9])('a crowded field of %i gets no more rematches for it', (players) => {
    const random = seededRandom(players);
    let division = divisionOf(players);
    const clubs = clubsOf(division, 2, random);
    for (let round = 0; round < 4; round++) {
      const pairing = paired(division, { ...request, clubs });
      expect(rematchesIn(pairing).length).toBeLessThanOrEqual(
        rematchesIn(paired(division, request)).length,
      );
      division = played(division, pairing, random);
    }
  });
});

test.each(['swiss', 'king-of-the-hill'] as const)(
  '%s seats clubmates before a rematch',
  (system) => {
    const division = divisionOf('ABCD', 'A9 C1, B8 D1', 'A9 D1, B8 C1');
    expect(tablesOf(paired(division, { system, clubs: [['A', 'B']] }))).toEqual(['AB', 'CD']);
  },
);

test.each([
  [6, 5],
  [18, 13],
])('two odd clubs in a field of %i are not led into a rematch in %i rounds', (players, rounds) => {
  const start = divisionOf(players);
  const ids = start.entrants.map(({ id }) => id);
  const clubs = [ids.slice(0, players / 2), ids.slice(players / 2)];
  const history = historyOf(playRounds(start, rounds, { system: 'swiss', clubs }).rounds);
  expect(ids.map((id) => history(id).met.size)).toEqual(Array(players).fill(rounds));
});

test('a club that fills the top of the seeding is parted, beyond the usual window', () => {
  const division = divisionOf(80);
  const clubs = [division.entrants.slice(0, 42).map(({ id }) => id)];
  const { tables } = paired(division, { system: 'king-of-the-hill', clubs });
  expect(clubmatesAt(tables, clubs)).toHaveLength(2);
});

test('nobody with more wins gets the bye for the sake of clubs', () => {
  const division = divisionOf('ABCDE', 'A9 D1, B8 E1, C');
  const request = { system: 'swiss', roundsLeft: 1, clubs: [['A', 'B', 'C']] } as const;
  expect(['D', 'E']).toContain(paired(division, request).byes[0]);
});

test('a leader under the Gibson rule meets the best outsider of another club', () => {
  const division = divisionOf('ABCDEF', 'A900 F1, B9 E1, C8 D1', 'A900 E1, B1 D9, C1 F7');
  const request = { system: 'king-of-the-hill', gibson: { threshold: 100, prizes: 1 } } as const;
  const [usual] = tablesOf(paired(division, request));
  const [parted] = tablesOf(paired(division, { ...request, clubs: [[...usual]] }));
  expect([usual, parted]).toEqual(['AC', 'AD']);
});

test('the clubmates at each table are named, club by club', () => {
  const tables = ['ABCD', 'EFG', 'HIJ'].map((table) => [...table]);
  const clubs = ['ACE', 'BD', 'HIJ'].map((club) => [...club]);
  expect(clubmatesAt(tables, clubs)).toEqual([
    { table: 1, players: ['A', 'C'] },
    { table: 1, players: ['B', 'D'] },
    { table: 3, players: ['H', 'I', 'J'] },
  ]);
});
