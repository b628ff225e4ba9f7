import type { ChildProcess } from 'node:child_process';
import type { Game } from '@istaka/contracts';
import {
  createTestDatabase,
  describeWhenFound,
  hasRedis,
  query,
  startRedis,
  type TestDatabase,
} from '@istaka/embedded-db/testing';
import { findPostgres } from '@istaka/embedded-db';
import { eventsIn } from '@istaka/event-store';
import { freePort, LOOPBACK, waitUntil } from '@istaka/supervisor';
import type { Launched } from './testing/command.js';
import {
  ADMIN_PASSWORD,
  announcedUrl,
  bestMove,
  ISTAKA,
  launch,
  START_TIMEOUT_MS,
  startGame,
  TestPlayer,
} from './testing/index.js';

const describeOnBoth = describeWhenFound(
  'PostgreSQL and redis-server',
  () => Boolean(findPostgres()) && hasRedis(),
);

/** Every state of a game that a spectator is sent, until it is settled. */
async function spectate(url: string, id: string): Promise<{ seen: Promise<Game[]> }> {
  const { body } = await fetch(`${url}/api/v1/games/${id}/stream`);
  async function read() {
    let text = '';
    for await (const chunk of body!.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (/"status":"settled".*\n\n/.test(text)) break;
    }
    return [...text.matchAll(/^data: (\{.*)$/gm)].map(([, data]) => JSON.parse(data));
  }
  return { seen: read() };
}

describeOnBoth('two api and two worker processes on one PostgreSQL and Redis', () => {
  const processes: Launched[] = [];
  let database: TestDatabase;
  let redis: ChildProcess;
  let urls: string[];

  beforeAll(async () => {
    database = await createTestDatabase('postgres');
    const port = await freePort();
    redis = await startRedis(port);
    const env = {
      DATABASE_URL: database.url,
      REDIS_URL: `redis://${LOOPBACK}:${port}`,
      ISTAKA_ADMIN_PASSWORD: ADMIN_PASSWORD,
    };
    const two = (...args: string[]) =>
      [1, 2].map(() => launch(process.execPath, [ISTAKA, ...args], env));
    const apis = two('api', '--port', '0');
    processes.unshift(...apis);
    urls = await Promise.all(apis.map(announcedUrl));
    const workers = two('worker');
    processes.unshift(...workers);
    expect(
      await waitUntil(() => workers.every(({ output }) => output().includes('is ready')), 60_000),
    ).toBe(true);
  }, START_TIMEOUT_MS);

  afterAll(async () => {
    for (const { child, ended } of processes) {
      child.kill();
      await ended;
    }
    redis?.kill();
    await database.drop();
  });

  /** One person, logged in at each process. */
  async function person(name: string) {
    const first = await TestPlayer.signUp(urls[0], name);
    return [first, await TestPlayer.logIn(urls[1], first.username, first.password)];
  }

  test('one game is played through both, watched on either, and settled and rated once', async () => {
    const people = [await person('Ayşe'), await person('Işık')];
    const id = await startGame([people[0][0], people[1][1]]);
    const spectators = await Promise.all(urls.map((url) => spectate(url, id)));

    let game = await people[0][0].game(id);
    while (game.status === 'playing') {
      // Two moves at one process and one at the other, so each cache is in turn fresh and stale.
      const mover = people.find(([{ id }]) => id === game.toMove)![game.turns % 3 === 0 ? 0 : 1];
      game = await mover.move(id, bestMove(await mover.game(id)));
    }

    for (const { seen } of spectators) {
      const states = await seen;
      const versions = states.map(({ version }) => version);
      expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
      expect(states.filter(({ status }) => status === 'playing').length).toBeGreaterThan(1);
      expect(states.at(-1)).toMatchObject({ status: 'settled', board: game.board });
    }
    const rated = () => query(database.url, 'SELECT games FROM ratings');
    await waitUntil(async () => (await rated()).length > 0, 30_000);
    expect(await rated()).toEqual([{ games: 1 }, { games: 1 }]);
    const events = eventsIn(await query(database.url, 'SELECT * FROM events'));
    expect(events.filter(({ type }) => type === 'GameSettled')).toHaveLength(1);
  });

  test('a process whose cached game is behind refuses a move on the old version', async () => {
    const people = [await person('Can'), await person('Öykü')];
    const id = await startGame([people[0][0], people[1][0]], { starter: people[0][0].id });
    const pass = { type: 'pass', expectedVersion: (await people[0][0].game(id)).version };
    await people[0][1].post(`/games/${id}/moves`, pass);
    await expect(people[0][0].post(`/games/${id}/moves`, pass)).rejects.toThrow('version-conflict');
    expect((await people[1][0].move(id, { type: 'pass' })).turns).toBe(2);
  });

  test('a suspension at one process holds at once at the other', async () => {
    const [, elsewhere] = await person('Şule');
    await elsewhere.get('/inbox');
    const admin = await TestPlayer.logIn(urls[0], 'admin', ADMIN_PASSWORD);
    await admin.send('PUT', `/accounts/${elsewhere.id}/suspension`, { suspended: true });
    await expect(elsewhere.get('/inbox')).rejects.toThrow('unauthenticated');
  });
});
