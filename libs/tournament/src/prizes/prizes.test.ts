import {
  awardPrizes,
  isInCategory,
  rankedFeats,
  seasonStandings,
  teamStandings,
  upsets,
  type PrizeLimit,
  type SeasonRules,
} from './index.js';

/** A ranking of entrants, where an inner list is a shared rank. */
function ranking(...places: (number | number[])[]) {
  let rank = 1;
  return places.flatMap((place) => {
    const shared = [place].flat().map((entrant) => ({ entrant, rank }));
    rank += shared.length;
    return shared;
  });
}

describe('prizes', () => {
  const overall = { contest: 'overall', isFeat: false, ranking: ranking(1, 2, 3, 4, 5) };
  const juniors = { contest: 'juniors', isFeat: false, ranking: ranking(2, 4, 5) };
  const highGame = { contest: 'high-game', isFeat: true, ranking: ranking(1, 4, 3) };
  const list = [
    { ...overall, place: 1 },
    { ...overall, place: 2 },
    { ...juniors, place: 1 },
    { ...juniors, place: 2 },
    { ...highGame, place: 1 },
  ];
  const winners = (prizes: typeof list, limit: PrizeLimit) =>
    awardPrizes(prizes, limit).map((prize) => prize.winners.map(({ entrant }) => entrant).join());

  test.each([
    ['any', ['1', '2', '2', '4', '1']],
    ['one-place', ['1', '2', '4', '5', '1']],
    ['one', ['1', '2', '4', '5', '3']],
  ] as const)('with the limit %s go to %j', (limit, expected) => {
    expect(winners(list, limit)).toEqual(expected);
  });

  test('go by the order of the list, and say who was passed over', () => {
    const [junior, second] = awardPrizes([list[2]!, list[1]!], 'one');
    expect([junior!.winners, second]).toEqual([
      [{ entrant: 2, rank: 1 }],
      { winners: [{ entrant: 3, rank: 3 }], passedOver: [2] },
    ]);
  });

  test('for the places that a tie covers are shared, and one with nobody left is not given', () => {
    const tied = { ...overall, ranking: ranking([1, 2], 3) };
    expect(
      winners(
        [1, 2, 3, 4].map((place) => ({ ...tied, place })),
        'one',
      ),
    ).toEqual(['1,2', '1,2', '3', '']);
  });
});

test.each([
  [{ maxAge: 12 }, true],
  [{ maxAge: 11 }, false],
  [{ minRating: 1400, maxRating: 1499 }, false],
  [{ minRating: 1500 }, true],
  [{ clubs: ['Moda', 'Fatih'], entrants: [7] }, true],
  [{ clubs: ['Moda'], entrants: [8] }, false],
])('a 12-year-old of Moda rated 1499.6 is in %j: %s', (category, expected) => {
  expect(isInCategory({ entrant: 7, age: 12, rating: 1499.6, club: 'Moda' }, category)).toBe(
    expected,
  );
});

test('someone of unknown age is in no age category', () => {
  expect(isInCategory({ entrant: 1, age: null, rating: 1500, club: null }, { minAge: 0 })).toBe(
    false,
  );
});

test("a team's best members count, so that a large club gains nothing by its size", () => {
  const members = [
    ['Büyük', 2, 10],
    ['Büyük', 2, 90],
    ['Büyük', 2, 50],
    ['Küçük', 3, 100],
    ['Küçük', 1, 50],
    ['Tek', 3, 500],
    [null, 9, 900],
  ] as const;
  const players = members.map(([club, wins, spread], at) => ({
    entrant: at + 1,
    club,
    wins,
    spread,
  }));
  expect(teamStandings(players, 2)).toEqual([
    { rank: 1, club: 'Küçük', wins: 4, spread: 150, counted: [4, 5], members: 2 },
    { rank: 2, club: 'Büyük', wins: 4, spread: 140, counted: [2, 3], members: 3 },
    { rank: 3, club: 'Tek', wins: 3, spread: 500, counted: [6], members: 1 },
  ]);
});

test('an upset is a win over a higher rating, and each player is ranked by their biggest', () => {
  const ratings = new Map([
    [1, 1900],
    [2, 1700],
    [3, 1500],
  ]);
  const games = [
    { entrant: 3, round: 1, score: 400, beaten: [2] },
    { entrant: 3, round: 2, score: 400, beaten: [1] },
    { entrant: 1, round: 3, score: 400, beaten: [2] },
  ];
  expect(rankedFeats(upsets(games, ratings))).toEqual([
    { entrant: 3, round: 2, opponent: 1, value: 400, rank: 1 },
  ]);
});

describe('a season', () => {
  const rules: SeasonRules = {
    points: [10, 6, 4],
    otherPoints: 1,
    divisions: 'in-order',
    bestOf: null,
    qualifiers: 0,
    minEvents: 0,
  };
  const division = (...places: (number | number[])[]) =>
    ranking(...places).map(({ entrant, rank }) => ({ playerId: String(entrant), rank }));
  const event = (...divisions: ReturnType<typeof division>[]) => ({ weight: 1, divisions });
  const table = (events: ReturnType<typeof event>[], changes: Partial<SeasonRules> = {}) =>
    seasonStandings(events, { ...rules, ...changes }).map(
      ({ rank, playerId, points, qualifies }) => `${rank}. ${playerId} ${points} ${qualifies}`,
    );

  test('counts the best events, and parts equal totals by the best result', () => {
    const events = [
      event(division(1, 2, 3)),
      event(division(3, 2, 1)),
      event(division(4, 5, 6, 1)),
    ];
    expect(table(events, { bestOf: 2, qualifiers: 1 }).slice(0, 3)).toEqual([
      '1. 1 14 yes',
      '2. 3 14 no',
      '3. 2 12 no',
    ]);
    expect(
      seasonStandings(events, { ...rules, bestOf: 2 })[0]!.results.map(({ counts }) => counts),
    ).toEqual([true, true, false]);
  });

  test('shares the points of a shared place, weighs events, and puts divisions in order or apart', () => {
    const final = { ...event(division([1, 2]), division(3, 4)), weight: 2 };
    expect(table([final])).toEqual(['1. 1 16 no', '1. 2 16 no', '3. 3 8 no', '4. 4 2 no']);
    expect(table([final], { divisions: 'each' })[0]).toBe('1. 3 20 no');
  });

  test('puts a division after the last place of the one before, though a place there is empty', () => {
    const withoutSecond = division(1, 9, 2).toSpliced(1, 1);
    expect(table([event(withoutSecond, division(3))])).toEqual([
      '1. 1 10 no',
      '2. 2 4 no',
      '3. 3 1 no',
    ]);
  });

  test('passes over whoever played too few events, and names a tie at the cut', () => {
    const events = [
      { ...event(division(1)), weight: 9 },
      event(division(2, [3, 4])),
      event(division(2, [3, 4])),
    ];
    expect(table(events, { qualifiers: 2, minEvents: 2 })).toEqual([
      '1. 1 90 no',
      '2. 2 20 yes',
      '3. 3 10 tied',
      '3. 4 10 tied',
    ]);
    expect(table(events, { qualifiers: 9 }).every((row) => row.endsWith('yes'))).toBe(true);
  });
});
