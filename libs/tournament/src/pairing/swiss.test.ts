import { asOfRound, standingsOf } from '../standings/standings.js';
import { seededRandom } from '../seeded-random.js';
import { divisionOf, paired, played, playRounds, withdraw } from '../testing/index.js';
import { checkSeating } from './seating.js';

const swiss = { system: 'swiss' } as const;
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

/** Counts rematches, extra byes and squared gaps in wins, from the cards alone. */
function judgeOf(division) {
  const active = standingsOf(division).filter(({ rank }) => rank !== null);
  const of = new Map(active.map((standing) => [standing.player, standing]));
  const byes = (id) => of.get(id)!.card.filter(({ kind }) => kind === 'bye').length;
  const met = (a, b) => of.get(a)!.card.filter((e: any) => e.opponents?.[0].player === b).length;
  const fewestByes = Math.min(...[...of.keys()].map(byes));
  const fewestWins = active.at(-1)!.wins;
  const total = (groups, cost) => groups.reduce((sum, [a, b]) => sum + cost(a, b), 0);
  return {
    players: [...of.keys()],
    faults: (groups) => [
      total(groups, (a, b) => (b ? met(a, b) ** 2 : 0)),
      total(groups, (a, b) => (b ? 0 : byes(a) - fewestByes)),
      total(groups, (a, b) => (of.get(a)!.wins - (of.get(b)?.wins ?? fewestWins)) ** 2),
    ],
  };
}

function everyPairing(players) {
  if (players.length % 2 === 1) return everyPairing([...players, undefined]);
  if (players.length === 0) return [[]];
  const [first, ...rest] = players;
  return rest.flatMap((other, at) =>
    everyPairing(rest.toSpliced(at, 1)).map((pairs) => [[first, other], ...pairs]),
  );
}

const groupsOf = ({ tables, byes }) => [...tables, ...byes.map((player) => [player])];

/** Plays an event in which players leave and return, and shows each round before it is played. */
function eachRound(size, rounds, seed, request, check) {
  const random = seededRandom(seed);
  let division = divisionOf(size);
  for (let roundsLeft = rounds; roundsLeft > 0; roundsLeft--) {
    const away = division.entrants.slice(2).filter((e) => random() < (e.withdrawn ? 0.7 : 0.05));
    division = withdraw(division, ...away.map(({ id }) => id));
    const pairing = paired(division, { ...swiss, roundsLeft, ...request });
    check(division, pairing);
    division = played(division, pairing, random);
  }
}

test.each(upTo(8).map((n) => n + 1))('%i players: no other pairing is better', (size) => {
  for (const seed of upTo(6)) {
    // Looking ahead may accept a gap in wins, but never a repeat.
    const [request, compared] = seed % 2 ? [{ roundsLeft: 1 }, 3] : [{}, 2];
    eachRound(size, size + 2, seed, request, (division, pairing) => {
      const { players, faults } = judgeOf(division);
      const [best] = everyPairing(players)
        .map(faults)
        .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
      expect(faults(groupsOf(pairing)).slice(0, compared)).toEqual(best.slice(0, compared));
      expect(checkSeating(division, pairing).faults).toEqual([]);
    });
  }
});

test.each([10, 11, 16, 17, 23, 33, 34, 47, 64, 65, 101, 150, 199, 200])(
  '%i players, with withdrawals: everyone is seated once, with no rematch or second bye',
  (size) => {
    eachRound(size, size < 16 ? 4 : 7, size, {}, (division, pairing) => {
      expect(checkSeating(division, pairing)).toEqual({ faults: [], warnings: [] });
      expect(pairing.byes.length).toBeLessThan(2);
    });
  },
);

test.each([5, 6, 7, 8, 9, 10, 11, 12])('%i players can all meet before any meet twice', (size) => {
  for (const seed of upTo(size < 9 ? 30 : 5)) {
    const division = playRounds(divisionOf(size), size - 1 + (size % 2), swiss, seed);
    for (const { card } of standingsOf(division)) {
      const opponents = card.map((entry: any) => entry.opponents?.[0].player ?? 'bye');
      expect(new Set(opponents).size).toBe(card.length);
    }
  }
});

test('five players have one bye each in five rounds, even when the length is not known', () => {
  for (const seed of upTo(30)) {
    const { rounds } = playRounds(divisionOf(5), 5, { ...swiss, roundsLeft: undefined }, seed);
    expect(new Set(rounds.map(({ unplayed }) => unplayed[0].player)).size).toBe(5);
  }
});

test.each([1, 2, 3])('129 players, 9 rounds: wins are close and starts even (seed %i)', (seed) => {
  const division = playRounds(divisionOf(129), 9, swiss, seed);
  const gaps = division.rounds.flatMap(({ tables }, at) => {
    const wins = new Map(standingsOf(asOfRound(division, at)).map((s) => [s.player, s.wins]));
    return tables.map(({ seats: [a, b] }) => Math.abs(wins.get(a.player)! - wins.get(b.player)!));
  });
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThanOrEqual(0.1);
  const uneven = standingsOf(division).map(({ firsts, seconds }) => Math.abs(firsts - seconds));
  expect(Math.max(...uneven)).toBeLessThanOrEqual(3);
});

test('a window is as good as all pairs, in a field that is cut into blocks', () => {
  const division = playRounds(divisionOf(301), 3, swiss);
  const { faults } = judgeOf(division);
  expect(faults(groupsOf(paired(division, { ...swiss, window: 12 })))).toEqual(
    faults(groupsOf(paired(division, { ...swiss, window: Infinity }))),
  );
});

test('a window that would cost a rematch is widened', () => {
  const division = playRounds(divisionOf(20), 12, swiss);
  expect(paired(division, { ...swiss, window: 1 }).warnings).toEqual([]);
});

test('the same input gives the same pairing', () => {
  const event = () => playRounds(divisionOf(15), 6, swiss);
  expect(event()).toEqual(event());
});
