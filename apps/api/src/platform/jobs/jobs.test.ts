import { Queue, createPostgresBackend, setDefaultBackendFactory } from 'bullmq';
import { eventually, type Client } from '../../testing/client.js';
import { OnlineGame, beat, expectRatings } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

const service = useService();

/** Each job goes into BullMQ itself three more times, past the relay's own deduplication. */
async function deliverThrice(gameId: string) {
  setDefaultBackendFactory(createPostgresBackend);
  const connection = { connectionString: service.settings.database.url } as never;
  for (const [name, job] of [
    ['games', 'settle-game'],
    ['ratings', 'rate-games'],
  ] as const) {
    const queue = new Queue(name, { connection });
    const jobs = await queue.addBulk([1, 2, 3].map(() => ({ name: job, data: { gameId } })));
    for (const each of jobs)
      await eventually(async () => expect(await each.getState()).toBe('completed'));
    await queue.close();
  }
}

const endings: Record<string, [object, (game: OnlineGame, players: Client[]) => Promise<unknown>]> =
  {
    'last-round': [{}, (game) => game.playTurns(Infinity)],
    'first-out': [{ ending: 'first-out', challenge: 'single' }, (game) => game.playTurns(Infinity)],
    passes: [
      {},
      async (game, players) => {
        for (const player of [...players, ...players]) await game.move(player, { type: 'pass' });
      },
    ],
    resignation: [{}, (game, [, second]) => game.move(second!, { type: 'resign' })],
    time: [{ clock: { minutes: 0.001, overtimeMinutes: 0 } }, (game) => game.settled()],
    award: [
      {},
      async (game, [first]) => {
        const { id } = await first!.post(`${game.path}/disputes`, {
          kind: 'conduct',
          reason: 'Kopya',
        });
        const remedies = [{ type: 'award-game', playerId: first!.id }];
        await service.admin.post(`/disputes/${id}/ruling`, {
          decision: 'upheld',
          reason: 'Doğru',
          remedies,
        });
      },
    ],
  };

test.each(Object.keys(endings))(
  'an ending by %s is settled and rated once, however often its jobs arrive',
  async (name) => {
    const [rules, end] = endings[name]!;
    const players = await service.players(2);
    const game = await OnlineGame.start(players, rules);
    await end(game, players);
    await deliverThrice(game.id);
    const { seats } = await game.settled();
    await expectRatings(
      players,
      seats.map((seat: any, at: number) => 1500 + 20 * (seats[1 - at].place - seat.place)),
    );
    expect((await game.eventTypes()).filter((type) => type === 'GameSettled')).toHaveLength(1);
    expect(
      await service.sql('SELECT FROM rating_changes WHERE game_id = $1', [game.id]),
    ).toHaveLength(2);
  },
);

test('the settlement waits for a worker, and the sweeper finds it when the outbox is lost', async () => {
  const players = await service.players(2);
  await service.stopWorker();
  const game = await OnlineGame.start(players);
  expect((await game.move(players[1]!, { type: 'resign' })).status).toBe('ended');
  await service.sql('DELETE FROM outbox');
  await service.startWorker();
  await expectRatings(players, [1520, 1480]);
});

test('games that ended together are settled by one job, though one of them cannot be', async () => {
  const players = await service.players(2);
  await service.stopWorker();
  await service.sql(
    `INSERT INTO outbox (job, payload) VALUES ('settle-game', '{"gameId": "no id"}')`,
  );
  const games = [await OnlineGame.start(players), await OnlineGame.start(players)];
  for (const game of games) await game.move(players[1]!, { type: 'resign' });
  await service.startWorker();
  await expectRatings(players, [1537.71, 1462.29]);

  setDefaultBackendFactory(createPostgresBackend);
  const connection = { connectionString: service.settings.database.url } as never;
  const queue = new Queue('games', { connection });
  try {
    await eventually(async () => {
      const unfinished = await queue.getJobs(['delayed', 'failed']);
      expect(unfinished.flatMap((job) => job.data.bundled ?? [])).toEqual(
        ['no id', ...games.map(({ id }) => id)].map((gameId) => ({ gameId })),
      );
    });
  } finally {
    await queue.close();
  }
});

test('a job is relayed without its notice, and after the connection for notices was cut', async () => {
  const listeners = `FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN outbox_filled'`;
  await service.sql(`SELECT pg_terminate_backend(pid) ${listeners}`);
  await service.sql(`INSERT INTO outbox (job, payload) VALUES ('rate-games', '{}')`);
  await eventually(async () => expect(await service.sql('SELECT FROM outbox')).toEqual([]));
  const expected = service.settings.database.engine === 'postgres' ? 1 : 0;
  await eventually(async () =>
    expect(await service.sql(`SELECT ${listeners}`)).toHaveLength(expected),
  );
});

test('ratings follow the order in which games ended', async () => {
  const [a, b, c] = await service.players(3);
  await beat(a!, b!);
  await beat(a!, c!);
  await expectRatings([a!, b!, c!], [1538.85, 1480, 1481.15]);
});

test('an unrated game moves nobody', async () => {
  const players = await service.players(2);
  const game = await OnlineGame.start(players, {}, { rated: false });
  await game.move(players[0]!, { type: 'resign' });
  await game.settled();
  await beat(players[0]!, players[1]!);
  await expectRatings(players, [1520, 1480]);
});

test('the leaderboard gives the same ranks page by page, and equal ratings share one', async () => {
  const whole = (await service.stranger.get('/leaderboard')).items;
  const paged = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await service.stranger.get(`/leaderboard?limit=2&cursor=${cursor}`);
    paged.push(...page.items);
    cursor = page.next;
  }
  expect(paged).toEqual(whole);
  const above = (row: any) => whole.filter((other: any) => other.rating > row.rating).length;
  expect(whole.map((row: any) => row.rank)).toEqual(whole.map((row: any) => above(row) + 1));
  expect(await service.stranger.refusal('GET', '/leaderboard?cursor=x')).toBe('400 malformed');
  expect(await service.stranger.refusal('GET', '/leaderboard?limit=201')).toBe('400 malformed');
});
