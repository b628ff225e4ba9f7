import {
  leaderboardRowSchema,
  playerStatisticsSchema,
  ratingChangeSchema,
  recordsSchema,
} from '@istaka/contracts';
import { describeOnPostgres } from '@istaka/embedded-db/testing';
import { eventually } from '../../testing/client.js';
import { OnlineGame } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { RatedNames } from '../migrations/rated-names.js';
import { RecentChanges } from '../migrations/recent-changes.js';

const service = useService();
const { stranger } = service;
const board = async (query = '') =>
  (await stranger.get(`/leaderboard?${query}`)).items.map((row: any) =>
    leaderboardRowSchema.parse(row),
  );
const ranks = async (query: string) =>
  (await board(query)).map((row: any) => `${row.rank} ${row.displayName}`);
let isik: string;

beforeAll(async () => {
  const rematches = Array.from(
    { length: 11 },
    (_, round) => `2020-06-01,${round + 1},IŞIK,400,=A1+1,${round === 0 ? 400 : 350}`,
  );
  const rows = [
    'date,round,player1,score1,player2,score2',
    '2015-01-01,1,Eski,555,IŞIK,300',
    ...rematches,
  ];
  await service.admin.post('/results/imports', rows.join('\n'));
  await eventually(async () => expect((await board())[0].games).toBe(12));
  isik = (await board())[0].playerId;
  await service.sql(`UPDATE players SET club = 'Çankaya' WHERE display_name <> 'IŞIK'`);
});

test('a row has its win rate, its recent change and its provisional mark', async () => {
  const [first, second] = await board();
  const changes = (await stranger.get(`/players/${isik}/rating-changes`)).items;
  expect(first).toMatchObject({
    winRate: 10.5 / 12,
    provisional: false,
    lastPlayedOn: '2020-06-01',
  });
  expect(first.recentChange).toBeCloseTo(first.rating - changes[9].before);
  expect(second).toMatchObject({ displayName: 'Eski', provisional: true, recentChange: 20 });
});

test.each(['', 'pool=board'])(
  'the stored recent change and name are true, also when migrations fill them in: "%s"',
  async (query) => {
    const fromHistory = await board(`${query}&asOf=2021-01-01`);
    expect(fromHistory).toHaveLength(3);
    expect(await board(query)).toEqual(fromHistory);
    const runner: any = { query: (text: string) => service.sql(text) };
    const migrations = [new RecentChanges(), new RatedNames()];
    for (const migration of migrations.toReversed()) await migration.down(runner);
    for (const migration of migrations) await migration.up(runner);
    expect(await board(query)).toEqual(fromHistory);
    expect(await ranks(`${query}&search=eski`)).toEqual(['2 Eski']);
  },
);

test('filters rank among those who are left, and a search keeps the true rank', async () => {
  expect(await ranks('asOf=2019-12-31')).toEqual(['1 Eski', '2 IŞIK']);
  expect(await ranks('asOf=2021-01-01&active=true')).toEqual(['1 IŞIK', '2 =A1+1']);
  expect(await ranks('active=true')).toEqual([]);
  expect(await ranks('established=true')).toEqual(['1 IŞIK', '2 =A1+1']);
  expect(await ranks('club=Çankaya')).toEqual(['1 Eski', '2 =A1+1']);
  expect(await ranks('asOf=2019-12-31&search=isik')).toEqual(['2 IŞIK']);
  expect(await ranks('search=%25')).toEqual([]);
  expect((await stranger.get('/clubs')).items).toEqual([{ club: 'Çankaya', players: 2 }]);
});

test('the export keeps a formula as text, and suits Turkish Excel when asked', async () => {
  expect(await stranger.get('/leaderboard/export')).toContain("\r\n3,'=A1+1,Çankaya,");
  expect(await stranger.get('/leaderboard/export?language=tr&search=isik')).toMatch(
    /\r\n1;IŞIK;;"?\d+,\d+"?;/,
  );
});

test("a player's page has the arithmetic of each change, head-to-head records and scores", async () => {
  const oldest = (await stranger.get(`/players/${isik}/rating-changes`)).items.at(-1);
  expect(ratingChangeSchema.parse(oldest)).toMatchObject({
    ...{ before: 1500, after: 1480, k: 40, expected: 0.5, actual: 0 },
    seats: [{ score: 555, place: 1, before: 1500 }, { playerId: isik }],
  });
  expect((await stranger.get(`/players/${isik}/head-to-head`)).items).toMatchObject([
    { displayName: '=A1+1', wins: 10, ties: 1, losses: 0, spread: 500 },
    { displayName: 'Eski', wins: 0, losses: 1, spread: -255 },
  ]);
  const statistics = playerStatisticsSchema.parse(
    await stranger.get(`/players/${isik}/statistics`),
  );
  expect(statistics).toMatchObject({
    rank: 1,
    results: 12,
    history: [{ day: '2015-01-01', rating: 1480 }, { day: '2020-06-01' }],
  });
  expect(statistics.averageScore).toBeCloseTo(4700 / 12);
});

test('records hold the highest game and play, and not a play that was challenged off', async () => {
  const players = await service.players(2);
  const game = await OnlineGame.start(players, { challenge: 'single' });
  await game.move(players[0]!, (await game.phony(players[0]!)).move);
  await game.move(players[1]!, { type: 'challenge' });
  const { seats } = await game.playTurns(1);
  await game.move(players[0]!, { type: 'resign' });
  await game.settled();
  const records = recordsSchema.parse(await stranger.get('/records'));
  expect(records.games[0]).toMatchObject({ displayName: 'Eski', score: 555 });
  expect(records.plays).toMatchObject([
    { playerId: players[1]!.id, score: seats[1].score, turn: 3 },
  ]);
  expect((await stranger.get(`/players/${players[1]!.id}/statistics`)).bestPlays).toMatchObject([
    { gameId: game.id },
  ]);
});

test('a search gives each player the rank that the whole list gives, ties and later pages too', async () => {
  const rows = Array.from(
    { length: 12 },
    (_, at) => `2021-01-01,1,Ara ${at},400,Yan ${at % 5},${at % 4 ? 300 : 500}`,
  );
  await service.admin.post(
    '/results/imports',
    ['date,round,player1,score1,player2,score2', ...rows].join('\n'),
  );
  await eventually(async () => expect(await board('search=ara')).toHaveLength(12));
  for (const filter of ['', '&asOf=2022-01-01']) {
    const expected = (await ranks(filter)).filter((row: string) => row.includes('Ara'));
    const found = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await stranger.get(`/leaderboard?search=ara&limit=5&cursor=${cursor}${filter}`);
      found.push(...page.items.map((row: any) => `${row.rank} ${row.displayName}`));
      cursor = page.next;
    }
    expect(found).toEqual(expected);
    expect(new Set(found.map((row) => parseInt(row))).size).toBeLessThan(12);
  }
});

test('a game tells what it did to each rating, also under an id that was merged away', async () => {
  const record = (names: string[], rated = true) =>
    service.admin.post('/results', {
      players: names.map((name) => ({ name })),
      scores: [400, 300],
      rated,
    });
  const ratingsOf = ({ id }: { id: string }) => stranger.get(`/games/${id}/ratings`);
  const game = await record(['Yeni Kazanan', 'Yeni Kaybeden']);
  const unrated = await record(['Yeni Konuk', 'Yeni Misafir'], false);
  const [winner, loser] = game.seats.map(({ playerId }: any) => playerId);
  const changes = [
    { playerId: winner, before: 1500, after: 1520 },
    { playerId: loser, before: 1500, after: 1480 },
  ];
  await eventually(async () => expect(await ratingsOf(game)).toEqual({ pending: false, changes }));
  expect(await ratingsOf(unrated)).toEqual({ pending: false, changes: [] });
  await service.admin.post(`/players/${winner}/merge`, { into: unrated.seats[0].playerId });
  await eventually(async () => expect(await ratingsOf(game)).toEqual({ pending: false, changes }));
});

describeOnPostgres('on PostgreSQL', () => {
  test.each(['players', 'ratings', 'pool_ratings'])(
    'a search in %s has an index',
    async (table) => {
      const indexes = await service.sql('SELECT indexname FROM pg_indexes WHERE tablename = $1', [
        table,
      ]);
      expect(indexes).toContainEqual({ indexname: `${table}_by_trigram` });
    },
  );
});
