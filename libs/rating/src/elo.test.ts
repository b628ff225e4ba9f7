import { DEFAULT_RATING_POLICY as POLICY, rateGame } from './elo.js';

const newcomer = { rating: POLICY.initial, games: 0 };

/** Each game is its winner's letter, then its loser's. */
function ratingsAfter(...games: string[]) {
  const table = { A: newcomer, B: newcomer, C: newcomer };
  for (const game of games) {
    const seats = [...game].map((name, at) => ({ ...table[name], place: at + 1 }));
    rateGame(seats, POLICY).forEach(({ after }, at) => {
      table[game[at]] = { rating: after, games: seats[at].games + 1 };
    });
  }
  return Object.values(table).map(({ rating }) => rating.toFixed(2));
}

test('new players: A beats B, then A beats C', () => {
  expect(ratingsAfter('AB', 'AC')).toEqual(['1538.85', '1480.00', '1481.15']);
});

test('overturning the first game moves C too', () => {
  expect(ratingsAfter('BA', 'AC')).toEqual(['1501.15', '1520.00', '1478.85']);
});

test('of four new players, the two level in the middle stay where they were', () => {
  const seats = [1, 2, 2, 4].map((place) => ({ ...newcomer, place }));
  const changes = rateGame(seats, POLICY);
  expect(changes.map(({ after }) => after)).toEqual([1520, 1500, 1500, 1480]);
  expect(changes[0]).toEqual({ before: 1500, after: 1520, k: 40, expected: 1.5, actual: 3 });
});

test('K is 40 in a player’s 30th game and 20 in the 31st', () => {
  const seats = [29, 30].map((games, at) => ({ rating: 1500, games, place: at + 1 }));
  expect(rateGame(seats, POLICY).map(({ after }) => after)).toEqual([1520, 1490]);
});

test('an installation sets its own K', () => {
  const policy = { ...POLICY, provisionalK: 60, establishedK: 10, provisionalGames: 5 };
  const seats = [4, 5].map((games, at) => ({ rating: 1500, games, place: at + 1 }));
  expect(rateGame(seats, policy).map(({ after }) => after)).toEqual([1530, 1495]);
});

test('nobody is rated alone', () => {
  expect(() => rateGame([{ ...newcomer, place: 1 }], POLICY)).toThrow('at least two');
});
