import { freePort, listenOnLoopback } from '@istaka/supervisor';
import { createServer } from 'node:http';
import { FEATURES } from '../../app/app.module.js';
import { startApi, type RunningApi } from '../../index.js';
import { Queues } from '../jobs/queues.js';
import { Log } from '../log.js';
import { Client, eventually } from '../../testing/client.js';
import { OnlineGame } from '../../testing/online-game.js';
import { PASSWORD, useService } from '../../testing/service.js';

const service = useService({ worker: false });
const site = createServer((request, response) =>
  request.url!.includes('broken') ? response.destroy() : response.end('A page'),
);
let log = '';
let api: RunningApi;
let metricsAddress: { host: string; port: number };
const through = ({ id, token }: Client) => new Client(() => api.url, id, token);
const monitor = (path: string) => fetch(`http://127.0.0.1:${metricsAddress.port}${path}`);

/** A second api on the same database, with everything switched on. */
beforeAll(async () => {
  jest.spyOn(process.stdout, 'write').mockImplementation((line) => Boolean((log += line)));
  metricsAddress = { host: '127.0.0.1', port: await freePort() };
  api = await startApi(
    { ...service.settings, logLevel: 'debug', trustProxy: true, metricsAddress },
    { host: '127.0.0.1', port: 0, siteUrl: `http://127.0.0.1:${await listenOnLoopback(site)}` },
  );
});
afterAll(async () => {
  await api.stop();
  site.close();
  jest.restoreAllMocks();
});

async function queueJobs(count: number) {
  const queues = new Queues(service.settings, new Log(service.settings), FEATURES);
  const payloads = Array.from({ length: count }, (_, gameId) => ({ gameId }));
  await queues.add(payloads.map((payload) => ({ job: 'settle-game', payload, run_at: null })));
  await queues.onApplicationShutdown();
}

const lines = () =>
  log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const idOf = async (url: string, given = '') =>
  (await fetch(url, { headers: { 'x-request-id': given } })).headers.get('x-request-id');
const UUID = /^[0-9a-f-]{36}$/;

describe('a request id', () => {
  test("is a trusted proxy's, if it is a plain one, and names the request's line in the log", async () => {
    expect(await idOf(`${service.url}/api/v1/health`, 'from-anyone')).toMatch(UUID);
    expect(await idOf(`${api.url}/api/v1/health`, 'two words')).toMatch(UUID);
    expect(await idOf(`${api.url}/api/v1/health`, 'from-proxy')).toBe('from-proxy');
    await eventually(async () =>
      expect(lines().filter(({ requestId }) => requestId === 'from-proxy')).toMatchObject([
        { level: 'info', req: { method: 'GET', route: '/api/v1/health' }, status: 200 },
      ]),
    );
  });

  test('comes with a refusal, a bad address, a page and an event stream too', async () => {
    const game = await OnlineGame.start(await service.players(2));
    for (const path of ['/api/v1/system', '/api/v1/games/%ff', '/', `/api/v1${game.path}/stream`]) {
      expect(await idOf(api.url + path)).toMatch(UUID);
    }
  });
});

test('no log holds a password, a token, an invitation or a seed, even when a request fails', async () => {
  const [host, guest] = (await service.players(2)).map(through) as [Client, Client];
  const stranger = through(service.stranger);
  const { id: invitation } = await host.post('/invitations', { seats: 2 });
  await guest.post(`/invitations/${invitation}/acceptance`);
  const link = await through(service.admin).post(`/accounts/${guest.id}/reset-link`);
  const reset = link.path.split('token=')[1];
  const form = { token: reset, password: 'quite another password' };
  await stranger.post('/password-resets', form);
  for (const path of [
    `/invitations/${invitation}`,
    `/reset?token=${reset}`,
    `/api/v2/${invitation}`,
  ]) {
    for (const rest of ['', '/broken', '/%ff']) await (await fetch(api.url + path + rest)).text();
  }
  // PostgreSQL's error then quotes the whole row, with the password's hash.
  await service.sql('ALTER TABLE accounts ADD CONSTRAINT broken CHECK (false) NOT VALID');
  const signUp = { username: 'yeni', displayName: 'Yeni', password: PASSWORD };
  expect(await stranger.refusal('POST', '/accounts', signUp)).toBe('500 internal');
  await service.sql('ALTER TABLE accounts DROP CONSTRAINT broken');

  expect(lines()).toContainEqual(
    expect.objectContaining({
      level: 'error',
      requestId: expect.stringMatching(UUID),
      err: expect.objectContaining({ code: '23514' }),
    }),
  );
  expect(log).toContain('/api/v1/invitations/:id/acceptance');
  const stored = await service.sql(`SELECT secret FROM streams WHERE secret IS NOT NULL`);
  const secrets = [
    invitation,
    reset,
    host.token,
    service.admin.token,
    PASSWORD,
    form.password,
    '$argon2',
  ];
  for (const secret of [...secrets, ...stored.map(({ secret }) => secret)])
    expect(log).not.toContain(secret);
});

test('metrics give latency by route, the age of the outbox and the depth of the queues', async () => {
  const game = await OnlineGame.start((await service.players(2)).map(through));
  await game.move(game.players[0]!, { type: 'resign' });
  await service.sql(`UPDATE outbox SET created_at = now() - interval '1 hour'`);
  await queueJobs(2);
  const text = await eventually(async () => {
    const text = await (await monitor('/metrics')).text();
    expect(text).toContain('istaka_queue_jobs{queue="games",state="waiting"} 2');
    return text;
  });
  expect(text).toContain(
    'istaka_request_duration_seconds_count{method="POST",route="/api/v1/games/:id/moves",status="200"} 1',
  );
  expect(text).toMatch(/^istaka_outbox_age_seconds 36\d\d\b/m);
  expect(text).not.toContain(game.id);

  expect((await monitor('/ready')).status).toBe(200);
  expect(await service.stranger.refusal('GET', '/metrics')).toBe('404 not-found');
});

test('a metrics port that is taken stops the start, by name', async () => {
  const second = startApi(
    { ...service.settings, metricsAddress },
    { host: '127.0.0.1', port: 0, siteUrl: null },
  );
  await expect(second).rejects.toThrow('ISTAKA_METRICS_PORT');
});
