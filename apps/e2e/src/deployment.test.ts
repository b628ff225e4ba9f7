import { describeWhenFound, query } from '@istaka/embedded-db/testing';
import { waitUntil } from '@istaka/supervisor';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { WORKSPACE } from './testing/command.js';
import { findCompose, readImage, readServices } from './testing/deployment/compose-file.js';
import { Deployment, searchPath } from './testing/deployment/deployment.js';
import { playOn, START_TIMEOUT_MS, startGame, TestPlayer } from './testing/index.js';

jest.setTimeout(START_TIMEOUT_MS);

const SECRETS = {
  POSTGRES_PASSWORD: 'ownersPassword',
  ISTAKA_ROLE_PASSWORD: 'servicesPassword',
  ISTAKA_ADMIN_PASSWORD: 'adminsPassword',
};
const MEGABYTE = 1024 * 1024;

const describeDeployed = describeWhenFound(
  'one of docker-compose, nginx, wget, redis-server and PostgreSQL, on Linux,',
  () =>
    process.platform === 'linux' &&
    findCompose() &&
    ['nginx', 'wget', 'redis-server', 'initdb'].every(
      (program) => !spawnSync(program, ['-V'], { env: { PATH: searchPath() } }).error,
    ),
);

describeDeployed('docker-compose.yml', () => {
  let services: Record<string, any>;
  let deployment: Deployment;
  let url: string;
  let players: TestPlayer[];

  beforeAll(async () => {
    services = readServices(SECRETS);
    deployment = new Deployment(services);
    await deployment.up();
    url = deployment.urlOf(deployment.of('proxy')[0], 8080);
    players = [await TestPlayer.signUp(url, 'Işıl'), await TestPlayer.signUp(url, 'Çağrı')];
  });
  afterAll(() => deployment?.down());

  test('runs nothing as root, checks every server, publishes the proxy alone and has no default password', () => {
    const those = (test) => Object.keys(services).filter((name) => test(services[name]));
    expect(
      those(({ user, build }) => ['root', undefined].includes(user ?? (build && readImage().user))),
    ).toEqual([]);
    expect(those(({ healthcheck }) => !healthcheck)).toEqual(['migrate']);
    expect(those(({ ports }) => ports)).toEqual(['proxy']);
    expect(
      those((service) => JSON.stringify(service).includes(SECRETS.POSTGRES_PASSWORD)).sort(),
    ).toEqual(['migrate', 'postgres']);
    for (const name of Object.keys(SECRETS))
      expect(() => readServices({ ...SECRETS, [name]: '' })).toThrow(name);
  });

  test("rotates every log, tells the site the time zone, and has files for nginx's connections", () => {
    for (const { logging } of Object.values(services))
      expect(logging.options).toHaveProperty('max-size');
    const { web, api } = readServices({ ...SECRETS, ISTAKA_TIME_ZONE: 'Europe/Berlin' });
    for (const { environment } of [web, api])
      expect(environment.ISTAKA_TIME_ZONE).toBe('Europe/Berlin');
    const conf = readFileSync(`${WORKSPACE}/infra/nginx.conf`, 'utf8');
    const [files, connections] = ['rlimit_nofile', 'connections'].map((name) =>
      Number(new RegExp(`worker_${name} (\\d+)`).exec(conf)?.[1]),
    );
    expect(files).toBeGreaterThan(connections);
    expect(services.proxy.ulimits.nofile).toBe(files);
  });

  test('a game is played through the proxy on both apis, watched live, rated and shown', async () => {
    const id = await startGame(players);
    const streams = await Promise.all(
      [`${id}/stream`, `stream?ids=${id}`].map((path) => fetch(`${url}/api/v1/games/${path}`)),
    );
    expect((await playOn(id, players)).status).toBe('settled');
    for (const stream of streams) {
      let seen = '';
      // The stream stays open, so a proxy that buffered would hold its last event back.
      for await (const text of stream.body!.pipeThrough(new TextDecoderStream())) {
        if ((seen += text).includes('"status":"settled"')) break;
      }
      expect(seen).toContain('"status":"settled"');
    }

    const isRated = async () => (await players[0].get('/leaderboard')).items.length === 2;
    expect(await waitUntil(isRated, 30_000)).toBe(true);
    const page = await fetch(`${url}/leaderboard`);
    expect(await page.text()).toContain('Çağrı');
    for (const api of deployment.of('api')) expect(deployment.logOf(api)).toContain(`"id":"${id}"`);
  });

  test("a results file of 50 MB reaches the api, and a larger one or a stranger's gets a clear refusal", async () => {
    const login = { username: 'admin', password: SECRETS.ISTAKA_ADMIN_PASSWORD };
    const admin = await players[0].post('/sessions', login);
    const upload = async (bytes: number, token = admin.token) => {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'text/csv' };
      const answer = await fetch(`${url}/api/v1/results/imports`, {
        method: 'POST',
        headers,
        body: Buffer.alloc(bytes, 'x'),
      });
      return (await answer.json()).code;
    };
    expect(await upload(50 * MEGABYTE)).toBe('unreadable-file');
    expect(await upload(50 * MEGABYTE + 1)).toBe('too-large');
    expect(await upload(100 * MEGABYTE)).toBe('too-large');
    expect(await upload(50 * MEGABYTE, 'none')).toBe('unauthenticated');
  });

  test("the api's and the worker's role cannot change events", async () => {
    for (const service of ['api', 'worker']) {
      const { DATABASE_URL } = deployment.environmentOf(deployment.of(service)[0]);
      for (const sql of ['DELETE FROM events', 'DROP TRIGGER events_are_immutable ON events']) {
        await expect(query(DATABASE_URL, sql)).rejects.toMatchObject({ code: '42501' });
      }
    }
  });

  test("a request has one id in its answer and in both logs, and it is not the caller's", async () => {
    const { headers } = await fetch(`${url}/api/v1/keys`, { headers: { 'x-request-id': 'mine' } });
    const id = headers.get('x-request-id')!;
    expect(id).toMatch(/^[0-9a-f]{32}$/);
    const lines = () =>
      deployment.containers
        .flatMap((each) => deployment.logOf(each).split('\n'))
        .filter((line) => line.includes(id));
    await waitUntil(() => lines().length === 2, 10_000);
    expect(lines().map((line) => JSON.parse(line).requestId)).toEqual([id, id]);
  });

  test('metrics are on the inner network, and not behind the proxy', async () => {
    for (const service of ['api', 'worker']) {
      const metrics = await fetch(`${deployment.urlOf(deployment.of(service)[0], 9464)}/metrics`);
      expect(await metrics.text()).toMatch(/istaka_outbox_age_seconds \d[^]*istaka_queue_jobs\{/);
    }
    for (const path of ['/metrics', '/api/v1/metrics'])
      expect((await fetch(url + path)).status).toBe(404);
  });

  test('play goes on while one api stops, and with none the proxy answers 503', async () => {
    const [first, second] = deployment.of('api');
    expect(await deployment.stop(first)).toBe(0);
    const id = await startGame(players);
    expect((await playOn(id, players, ({ turns }) => turns === 3)).turns).toBe(3);
    expect(await deployment.stop(second)).toBe(0);
    await expect(players[0].game(id)).rejects.toThrow('"status":503,"code":"unavailable"');
  });

  test('the site and the worker stop cleanly, and no log holds a secret, though requests failed', async () => {
    const token = 'c0ffee00-0000-4000-8000-000000000000';
    const visitLinks = async () => {
      for (const path of ['/api/v1/invitations/', '/invitations/', '/reset?token=']) {
        await (await fetch(url + path + token)).text();
      }
    };
    await visitLinks();
    for (const service of ['web', 'worker'])
      expect(await deployment.stop(deployment.of(service)[0])).toBe(0);
    await visitLinks();
    const logs = deployment.containers.map((container) => deployment.logOf(container)).join('\n');
    for (const secret of [token, players[0].password, ...Object.values(SECRETS)])
      expect(logs).not.toContain(secret);
  });
});
