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
import { findPostgres, StatementTap } from '@istaka/embedded-db';
import { eventsIn } from '@istaka/event-store';
import { freePort, LOOPBACK, waitUntil } from '@istaka/supervisor';
import { Pool } from 'undici';
import type { Launched } from './testing/command.js';
import { TestEvent } from './testing/events.js';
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
  /** Before the second API process. */
  let tap: StatementTap;

  beforeAll(async () => {
    database = await createTestDatabase('postgres');
    const port = await freePort();
    redis = await startRedis(port);
    const env = {
      DATABASE_URL: database.url,
      REDIS_URL: `redis://${LOOPBACK}:${port}`,
      ISTAKA_ADMIN_PASSWORD: ADMIN_PASSWORD,
    };
    tap = await StatementTap.before(database.url);
    const apis = [database.url, tap.url].map((DATABASE_URL) =>
      launch(process.execPath, [ISTAKA, 'api', '--port', '0'], { ...env, DATABASE_URL }),
    );
    processes.unshift(...apis);
    urls = await Promise.all(apis.map(announcedUrl));
    const workers = [1, 2].map(() => launch(process.execPath, [ISTAKA, 'worker'], env));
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
    tap?.close();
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

  describe('500 phones at a new round', () => {
    const PHONES = 500;
    /** The statements that only ask whether anything has changed, or who is asking. */
    const CHECK = /to_json\(labels\)|\binstallation\b|\bsessions\b/;
    let admin: TestPlayer, member: TestPlayer, event: TestEvent, site: string;

    beforeAll(async () => {
      const web = launch(process.execPath, [ISTAKA, 'web', '--port', '0'], {
        ISTAKA_API_URL: urls[1],
      });
      processes.unshift(web);
      admin = await TestPlayer.logIn(urls[0], 'admin', ADMIN_PASSWORD);
      member = await TestPlayer.signUp(urls[0], 'Gizli Kalsın');
      await member.send('PUT', `/players/${member.id}/mask`, { wantsMask: true });
      event = await TestEvent.create(admin, 'Salon', 4);
      const others = ['Ali Ak', 'Banu Bal', 'Cem Can', 'Defne Dal', 'Ece Er'];
      await event.checkIn([
        { playerId: member.id, name: member.name },
        ...others.map((name) => ({ name })),
      ]);
      site = await announcedUrl(web);
    }, START_TIMEOUT_MS);

    /** The phones are connected when the round is published, and then all ask at once. */
    async function crowd(url: string, round: number, path: string, headers = {}) {
      const phones = new Pool(url, { connections: PHONES });
      const all = (path: string) =>
        Promise.all(
          Array.from({ length: PHONES }, async () => {
            const answer = await phones.request({ method: 'GET', path, headers });
            return { ...answer, text: await answer.body.text() };
          }),
        );
      await all(url === site ? '/icon.svg' : '/api/v1/site');
      await (await fetch(url + path)).text();
      const published = await event.publish(round);
      let answers!: Awaited<ReturnType<typeof all>>;
      const statements = await tap.during(async () => (answers = await all(path)));
      await phones.close();
      await event.enterSlips(published);

      // The new events and the round's games, each once.
      expect(statements.filter((text) => !CHECK.test(text))).toEqual([
        expect.stringMatching(/\bevents\b/),
        expect.stringMatching(/"games"/),
      ]);
      // How many checks they share depends on how closely they arrive.
      expect(statements.length).toBeLessThan(PHONES / 10);
      return { published, answers };
    }

    test.each([
      ['strangers', 1, () => ({})],
      ['members', 2, () => ({ authorization: `Bearer ${member.token}` })],
    ])(
      'that poll as %s have the round read once',
      async (_, round, headers) => {
        const path = `/api/v1${event.path}/divisions/1/rounds/${round}`;
        const { published, answers } = await crowd(urls[1], round, path, headers());
        expect(answers.map(({ text }) => JSON.parse(text))).toEqual(Array(PHONES).fill(published));
      },
      60_000,
    );

    test('that open the page have it read once, and see neither a draft nor a masked name', async () => {
      const path = `${event.path}/rounds`;
      const { answers } = await crowd(site, 3, path);
      const nonceOf = ({ headers }) => /nonce-(\w+)/.exec(headers['content-security-policy'])![1];
      expect(new Set(answers.map(nonceOf)).size).toBe(PHONES);
      for (const answer of answers) {
        const nonces = answer.text.match(/(?<=<script [^>]*nonce=")\w+/g);
        expect(new Set(nonces)).toEqual(new Set([nonceOf(answer)]));
        expect(answer.text).toMatch(/<title>Salon.*<\/head>.*selected="">3\. tur.*Masa 3/s);
      }

      await admin.post(`${event.path}/divisions/1/rounds/4/draft`);
      const cookies = Array.from({ length: 30 }, (_, at) =>
        at % 3 === 0 ? `istaka_session=${admin.token}` : '',
      );
      const pages = await Promise.all(
        cookies.map(async (cookie) => (await fetch(site + path, { headers: { cookie } })).text()),
      );
      expect(pages.map((page) => page.includes('Gizli Kalsın'))).toEqual(cookies.map(Boolean));
      for (const page of pages) expect(page).not.toContain('>4. tur');
    }, 120_000);
  });
});
