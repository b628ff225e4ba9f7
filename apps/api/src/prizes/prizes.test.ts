import { useService } from '../testing/service.js';
import { TestTournament, rounds } from '../testing/tournament.js';

const service = useService();
const { stranger } = service;

const ENTRANTS = [
  { name: 'Bir', club: 'Moda', rating: 1800, birthYear: 1980 },
  { name: 'İki', club: 'Fatih Lisesi', rating: 1700, birthYear: 2012 },
  { name: 'Üç', club: 'FATİH  LİSESİ', rating: 1600, birthYear: 2013 },
  { name: 'Dört', club: 'moda', rating: 1400 },
];

/** Each round is its tables, as [winner, their score, loser, their score]. */
async function played(results: number[][][], settings: object = {}) {
  const event = await TestTournament.create(service.admin, {
    rounds: rounds(results.length, 'manual'),
    ...settings,
  });
  await event.mark((await event.post('/entrants', { entrants: ENTRANTS })).added, 'checked-in');
  const games = [];
  for (const [at, tables] of results.entries()) {
    await event.put(`/rounds/${at + 1}/draft`, {
      tables: tables.map(([one, , other]) => [one, other]),
    });
    await event.post(`/rounds/${at + 1}/publication`);
    for (const [one, high, other, low] of tables)
      games.push((await event.slip([one!, other!], [high!, low!], { round: at + 1 })).gameId);
  }
  return { event, games };
}
const RESULTS = [
  [
    [2, 480, 1, 400],
    [4, 420, 3, 410],
  ],
  [
    [2, 400, 4, 300],
    [1, 450, 3, 350],
  ],
];

describe('prizes', () => {
  const plan = {
    categories: [
      { name: 'Gençler', maxAge: 14 },
      { name: 'Liseliler', clubs: ['fatih lisesi'], entrants: [1, 3] },
    ],
    teamSize: 2,
    limit: 'one-place',
    words: [{ entrant: 4, word: 'ev', score: 11 }],
    prizes: [
      { kind: 'place', award: '5.000 TL' },
      { kind: 'place', category: 'Gençler' },
      { kind: 'team' },
      { kind: 'high-game' },
      { kind: 'high-word' },
      { kind: 'upset' },
    ],
  };

  test('go to places, categories, teams and feats, and follow an amended result', async () => {
    const { event, games } = await played(RESULTS);
    await event.put('/prize-plan', plan);
    const file = '#player1 a Bir\n#player2 b Üç\n>a: ADET 8H ADET +12 12\n';
    await service.admin.post(`/game-files?finished=true&game=${games[3]}`, file);

    const report = await stranger.get(event.path('/prizes'));
    expect(report.prizes.map(({ winners, passedOver }: any) => [winners, passedOver])).toEqual([
      [[{ entrant: 2 }], []],
      [[{ entrant: 3 }], [2]],
      [[{ club: 'Fatih Lisesi' }], []],
      [[{ entrant: 2, value: 480, round: 1 }], []],
      [[{ entrant: 1, value: 12, round: 2, word: 'ADET' }], []],
      [[{ entrant: 4, value: 200, round: 1, opponent: 3 }], []],
    ]);
    expect(
      report.categories.map(({ name, players }: any) => [
        name,
        players.map(({ rank, entrant }: any) => [rank, entrant]),
      ]),
    ).toEqual([
      [
        'Gençler',
        [
          [1, 2],
          [2, 3],
        ],
      ],
      ['Liseliler', [[1, 3]]],
    ]);
    expect(report.teams[0].teams).toEqual([
      { rank: 1, club: 'Fatih Lisesi', wins: 2, spread: 70, counted: [2, 3], members: 2 },
      { rank: 2, club: 'Moda', wins: 2, spread: -70, counted: [1, 4], members: 2 },
    ]);
    expect(JSON.stringify(report)).not.toMatch(/201[23]|"age"/);
    expect([report.ageUnknown, (await event.get('/prizes')).ageUnknown]).toEqual([[], [4]]);

    await service.admin.post(`/games/${games[0]}/amendment`, {
      scores: [400, 480],
      reason: 'Ters',
    });
    const { prizes } = await stranger.get(event.path('/prizes'));
    expect(prizes.slice(0, 3).map(({ winners }: any) => winners)).toEqual([
      [{ entrant: 1 }],
      [{ entrant: 2 }],
      [{ club: 'Moda' }],
    ]);
  });

  test('have no winner before the first result, and a plan that cannot work is refused', async () => {
    const event = await TestTournament.of(service.admin, 4);
    await event.put('/prize-plan', plan);
    expect((await event.get('/prizes')).prizes.flatMap(({ winners }: any) => winners)).toEqual([]);

    for (const [change, expected] of [
      [
        {
          prizes: [
            { kind: 'place', place: 2 },
            { kind: 'place', division: 'A' },
          ],
        },
        'places-out-of-order',
      ],
      [{ prizes: [{ kind: 'upset', division: 'Z' }] }, 'unknown-division'],
      [{ categories: [] }, 'unknown-category'],
      [{ categories: [{ name: 'Ters', minAge: 9, maxAge: 8 }] }, 'empty-range'],
      [{ categories: [{ name: 'Eş' }, { name: 'Eş' }] }, 'category-twice'],
      [{ teamSize: null }, 'no-team-size'],
      [{ words: [{ entrant: 9, word: 'ev', score: 9 }] }, 'unknown-entrant'],
    ] as const) {
      const { status, body } = await service.admin.call('PUT', event.path('/prize-plan'), {
        ...plan,
        ...change,
      });
      expect([status, body.reason ?? body.code]).toEqual([422, expected]);
    }
    expect((await stranger.get(event.path('/prize-plan'))).teamSize).toBe(2);
  });
});

test('a season sums its finished events by date, masks names, and hides an unlisted event', async () => {
  const { event: spring } = await played(RESULTS, { startsOn: '2026-04-01' });
  const { event: winter } = await played(
    [
      [
        [1, 500, 2, 300],
        [3, 400, 4, 390],
      ],
    ],
    { startsOn: '2026-01-01', unlisted: true },
  );
  const events = [{ tournamentId: spring.id, weight: 2 }, { tournamentId: winter.id }];
  const settings = { name: 'Sezon', events, points: [10, 6, 3], qualifiers: 2 };
  const { id } = await service.admin.post('/seasons', settings);
  const table = async (caller = service.admin) =>
    (await caller.get(`/seasons/${id}`)).players.map(
      ({ displayName, points, qualifies }: any) => `${displayName} ${points} ${qualifies}`,
    );
  expect(await table()).toEqual([]);

  for (const event of [spring, winter]) await event.post('/finish');
  expect(await table()).toEqual(['Bir 22 yes', 'İki 20 yes', 'Dört 9 no', 'Üç 6 no']);
  await service.admin.must('PUT', `/seasons/${id}`, { ...settings, bestOf: 1, qualifiers: 1 });
  expect((await table(stranger)).slice(0, 2)).toEqual([
    expect.stringMatching(/^İ\. #\d+ 20 yes$/),
    'Bir 12 no',
  ]);
  expect((await stranger.get(`/seasons/${id}`)).events).toMatchObject([
    { tournamentId: null, name: null, startsOn: '2026-01-01' },
    { tournamentId: spring.id, weight: 2 },
  ]);

  expect(
    await service.admin.refusal('POST', '/seasons', {
      name: 'Yok',
      events: [{ tournamentId: id }],
    }),
  ).toBe('422 unknown-tournament');
  expect((await stranger.get('/seasons')).items).toEqual([{ id, name: 'Sezon', events: 2 }]);
  await service.admin.must('DELETE', `/seasons/${id}`);
  expect(await stranger.refusal('GET', `/seasons/${id}`)).toBe('404 not-found');
});
