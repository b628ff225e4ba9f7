import { standingsOf } from '../standings/standings.js';
import { divisionOf, paired, playRounds } from '../testing/index.js';
import { checkSeating } from './seating.js';

const fours = { system: 'swiss', tableSize: 4 } as const;

test.each([
  [10, 4, [4, 3, 3]],
  [9, 4, [3, 3, 3]],
  [5, 4, [3, 2]],
  [2, 4, [2]],
  [7, 3, [3, 2, 2]],
] as const)('%i players at tables of %i are %j, with no bye', (size, tableSize, sizes) => {
  const pairing = paired(divisionOf(size), { system: 'swiss', tableSize });
  expect(pairing.tables.map(({ length }) => length)).toEqual(sizes);
  expect(checkSeating(divisionOf(size), pairing).faults).toEqual([]);
});

function choose(players, count) {
  if (count === 0) return [[]];
  return players.flatMap((first, at) =>
    choose(players.slice(at + 1), count - 1).map((rest) => [first, ...rest]),
  );
}

test.each([1, 2, 3, 4, 5])('after %i rounds of ten, no seating repeats less', (rounds) => {
  const division = playRounds(divisionOf(10), rounds, fours, rounds);
  const before = division.rounds.flatMap(({ tables }) =>
    tables.map(({ seats }) => seats.map(({ player }) => player)),
  );
  const met = ([a, b]) => before.filter((table) => table.includes(a) && table.includes(b)).length;
  const repeats = (tables) =>
    tables.flatMap((table) => choose(table, 2)).reduce((sum, pair) => sum + met(pair) ** 2, 0);
  const players = division.entrants.map(({ id }) => id);
  const every = choose(players, 4).flatMap((four) => {
    const six = players.filter((player) => !four.includes(player));
    return choose(six, 3).map((three) => [four, three, six.filter((p) => !three.includes(p))]);
  });
  expect(repeats(paired(division, fours).tables)).toBe(Math.min(...every.map(repeats)));
});

test('forty players meet nobody twice in five rounds', () => {
  expect(paired(playRounds(divisionOf(40), 4, fours), fours).warnings).toEqual([]);
});

test('in four rounds at one table everyone has each seat once', () => {
  for (const { card } of standingsOf(playRounds(divisionOf(4), 4, fours))) {
    expect(card.map((entry: any) => entry.seat).sort()).toEqual([1, 2, 3, 4]);
  }
});

test('king of the hill seats the leaders together', () => {
  const division = divisionOf('ABCDEF', 'A3 B2 C1, D30 E20 F10');
  const { tables } = paired(division, { system: 'king-of-the-hill', tableSize: 3 });
  expect(tables.map((table) => table.toSorted().join(''))).toEqual(['ABD', 'CEF']);
});
