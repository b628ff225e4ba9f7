import { rebuildReadModels } from '../index.js';
import { eventually } from '../testing/client.js';
import { useService } from '../testing/service.js';

const service = useService();
type Game = { day: string; names: string[]; scores: number[] };

// More than one stretch of a rating run, which is also what sends a forecast to a thread.
const GAMES = Array.from({ length: 2300 }, (_, at): Game => ({
  day: new Date(Date.UTC(2010, 0, 1 + Math.floor(at / 7))).toISOString().slice(0, 10),
  names: [`P${at % 97}`, `Q${(at * at) % 89}`],
  scores: [300 + (at % 101), 300 + ((at * 7) % 103)],
}));

/** Written from the manual's formula, apart from the product's own. */
function elo(games: Game[]): Record<string, number> {
  const ratings: Record<string, number> = {};
  const counts: Record<string, number> = {};
  for (const { names, scores } of games.toSorted((a, b) => a.day.localeCompare(b.day))) {
    const before = names.map((name) => ratings[name] ?? 1500);
    names.forEach((name, seat) => {
      const actual = (1 + Math.sign(scores[seat] - scores[1 - seat])) / 2;
      const expected = 1 / (1 + 10 ** ((before[1 - seat] - before[seat]) / 400));
      counts[name] = (counts[name] ?? 0) + 1;
      ratings[name] = before[seat] + (counts[name] <= 30 ? 40 : 20) * (actual - expected);
    });
  }
  return ratings;
}

const upload = (games: Game[]) =>
  service.admin.post(
    '/results/imports',
    [
      'date,round,player1,score1,player2,score2',
      ...games.map(({ day, names, scores }) => [day, 1, names[0], scores[0], names[1], scores[1]]),
    ].join('\n'),
  );

const expectRatingsOf = (games: Game[]) =>
  eventually(async () => {
    const { items } = await service.stranger.get('/leaderboard?limit=200');
    const expected = Object.entries(elo(games)).map(([name, rating]) => [
      name,
      expect.closeTo(rating, 8),
    ]);
    expect(Object.fromEntries(items.map((row: any) => [row.displayName, row.rating]))).toEqual(
      Object.fromEntries(expected),
    );
    expect(await service.sql('SELECT count(*)::int FROM rating_changes')).toEqual([
      { count: 2 * games.length },
    ]);
  });

test('a long history is rated again after games are added, overturned and withdrawn anywhere in it', async () => {
  await upload(GAMES);
  await expectRatingsOf(GAMES);
  // So many games are rebuilt in more than one thread.
  await service.sql('DELETE FROM results');
  expect(await rebuildReadModels(service.settings)).toEqual({ streams: GAMES.length });
  await expectRatingsOf(GAMES);

  const scattered = ['2009-01-01', '2010-06-01', '2010-11-01', '2020-01-01'].map(
    (day, at): Game => ({ day, names: [`P${at}`, 'Misafir'], scores: [450, 290] }),
  );
  const { id } = await upload(scattered);
  await expectRatingsOf([...GAMES, ...scattered]);

  const [{ game_id }] = await service.sql(
    `SELECT game_id FROM results WHERE played_on = '2009-01-01'`,
  );
  const overturned = scattered.with(0, { ...scattered[0], scores: [290, 450] });
  const { ratings, names } = await service.admin.post(`/games/${game_id}/amendment`, {
    scores: [290, 450],
    reason: 'Ters yazılmış',
  });
  const [before, after] = [elo([...GAMES, ...scattered]), elo([...GAMES, ...overturned])];
  expect(names[ratings[0].playerId]).toBe('Misafir');
  for (const move of ratings) {
    expect(move.before).toBeCloseTo(before[names[move.playerId]], 8);
    expect(move.after).toBeCloseTo(after[names[move.playerId]], 8);
  }
  await expectRatingsOf([...GAMES, ...overturned]);

  await service.admin.post(`/results/imports/${id}/withdrawal`);
  await expectRatingsOf(GAMES);
});

test('a search gives each player the rank that the whole list does, also among equals', async () => {
  await upload(
    [1, 2, 3].map((at) => ({
      day: '2021-01-01',
      names: [`P1 eş ${at}`, `Q eş ${at}`],
      scores: [2, 1],
    })),
  );
  for (const filter of ['', '&established=true', '&asOf=2010-01-03']) {
    const list = async (query: string) =>
      (await service.stranger.get(`/leaderboard?limit=200${filter}${query}`)).items;
    await eventually(async () =>
      expect((await service.stranger.get('/leaderboard?search=es')).items).toHaveLength(6),
    );
    const expected = (await list('')).filter((row: any) => row.displayName.includes('P1'));
    expect(expected.length).toBeGreaterThan(2);
    expect(await list('&search=p1')).toEqual(expected);
  }
});
