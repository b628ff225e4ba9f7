import type { RatedGame, RatingHistory } from './history.js';
import { earlierRatings, entriesOfPeople, listEntries, type ListRules } from './lists.js';
import { performanceRating } from './performance.js';
import { NO_RATING_RULES } from './rating-rules.js';

/** Each game is its day, its winner and its loser, and `online` if it was. */
function historyOf(lines: string[], aliases: Record<string, string> = {}): RatingHistory {
  const games = lines.map((line, recordingNumber): RatedGame => {
    const [playedOn, winner, loser, online] = line.split(' ') as [string, string, string, string?];
    const players = [winner, loser];
    return { playedOn, players, places: [1, 2], recordingNumber, originId: null, online: !!online };
  });
  return { games, aliases: new Map(Object.entries(aliases)), rules: NO_RATING_RULES };
}

const rulesFor = (asOf: string, more: Partial<ListRules> = {}): ListRules => ({
  ...{ asOf, pool: null, minimumGames: 1, activeMonths: null },
  ...more,
});
const linesOf = (history: RatingHistory, rules: ListRules) =>
  listEntries(history, rules).map(
    ({ rank, playerId, rating, games }) => `${rank} ${playerId} ${rating.toFixed(2)} ${games}`,
  );

describe('a list', () => {
  const history = historyOf(['2025-03-31 a c', '2025-01-10 a b', '2025-04-01 d e online']);

  test('counts the games up to the end of its day, in the order of their days', () => {
    expect(linesOf(history, rulesFor('2025-03-31'))).toEqual([
      '1 a 1538.85 2',
      '2 c 1481.15 1',
      '3 b 1480.00 1',
    ]);
    expect(linesOf(history, rulesFor('2025-01-09'))).toEqual([]);
  });

  test('gives equal ratings one rank, in an order that the order of the games cannot change', () => {
    const games = ['2025-01-01 a b', '2025-01-01 c d'];
    const lines = ['1 c 1520.00 1', '1 a 1520.00 1', '3 d 1480.00 1', '3 b 1480.00 1'];
    for (const order of [games, games.toReversed()])
      expect(linesOf(historyOf(order), rulesFor('2025-01-01'))).toEqual(lines);
  });

  test('of a pool has only its games', () => {
    expect(linesOf(history, rulesFor('2025-12-31', { pool: 'online' }))).toEqual([
      '1 d 1520.00 1',
      '2 e 1480.00 1',
    ]);
  });

  test('ranks among those who have the games, whose ratings stay as they are', () => {
    expect(linesOf(history, rulesFor('2025-12-31', { minimumGames: 2 }))).toEqual([
      '1 a 1538.85 2',
    ]);
  });

  test.each([
    ['2025-03-31', '2025-04-30', 1, true],
    ['2025-03-30', '2025-04-30', 1, false],
    ['2025-03-01', '2025-03-31', 1, true],
    ['2025-02-28', '2025-03-31', 1, false],
    ['2024-01-16', '2025-01-15', 12, true],
    ['2024-01-15', '2025-01-15', 12, false],
    ['2024-12-16', '2025-01-15', 1, true],
    ['1900-01-01', '1950-01-01', 1200, true],
  ])('takes a game of %s, on %s, as one of the last %i months: %s', (day, asOf, months, is) => {
    const entries = listEntries(
      historyOf([`${day} a b`]),
      rulesFor(asOf, { activeMonths: months }),
    );
    expect(entries).toHaveLength(is ? 2 : 0);
  });
});

describe('the next list', () => {
  const rules = rulesFor('2025-01-31');
  const earlier = { rules, entries: listEntries(historyOf(['2025-01-10 a b']), rules) };
  const comparedIn = (history: RatingHistory) =>
    earlierRatings(history, listEntries(history, rulesFor('2025-12-31')), earlier).map(
      ({ playerId, rating, correction }) => `${playerId} ${rating} ${correction}`,
    );

  test('has no correction for later games, and no earlier rating for a newcomer', () => {
    const history = historyOf(['2025-01-10 a b', '2025-02-10 a c']);
    expect(comparedIn(history)).toEqual(['a 1520 0', 'b 1480 0']);
  });

  test('shows an overturned result as a correction, apart from the games since', () => {
    const history = historyOf(['2025-01-10 b a', '2025-02-10 a c']);
    expect(comparedIn(history)).toEqual(['b 1480 40', 'a 1520 -40']);
  });

  test('corrects a player whose earlier games were all voided back to the initial rating', () => {
    expect(comparedIn(historyOf(['2025-02-10 a c']))).toEqual(['a 1520 -20']);
  });

  test('follows a player who has been merged since', () => {
    expect(comparedIn(historyOf(['2025-01-10 a b'], { a: 'z' }))).toEqual(['z 1520 0', 'b 1480 0']);
  });
});

test('of two entries that are one person now, the one with more games stands', () => {
  const entries = [
    { playerId: 'a', rank: 1, rating: 1600, games: 3 },
    { playerId: 'b', rank: 2, rating: 1450, games: 40 },
  ];
  expect([...entriesOfPeople(entries, new Map([['b', 'a']]))]).toEqual([['a', entries[1]]]);
});

describe('a performance', () => {
  const against1600 = (points: number, opponents: number) =>
    performanceRating({ opponents, opponentsRatings: 1600 * opponents, points });

  test.each([
    [2, 4, 1600],
    [10, 11, 2000],
    [1, 11, 1200],
    [4, 4, 1981.7],
    [0, 4, 1218.3],
    [1, 1, 1790.85],
  ])('of %d out of %d against 1600 is %d', (points, opponents, rating) => {
    expect(against1600(points, opponents)).toBeCloseTo(rating, 2);
  });

  test('rises with every half point, up to a perfect score', () => {
    for (let opponents = 1; opponents <= 30; opponents++)
      for (let points = 0.5; points <= opponents; points += 0.5)
        expect(against1600(points, opponents)).toBeGreaterThan(
          against1600(points - 0.5, opponents),
        );
  });
});
