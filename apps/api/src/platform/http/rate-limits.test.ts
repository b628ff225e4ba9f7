import { readSettings, startApi } from '../../app/index.js';
import { Client } from '../../testing/client.js';
import { PASSWORD, useService } from '../../testing/service.js';

const service = useService({
  worker: false,
  env: { ISTAKA_RATE_LIMIT: 'on', ISTAKA_TRUST_PROXY: 'on' },
});
const { stranger } = service;
const from = (address: string) => ({ 'x-forwarded-for': address });
const logIn = (address: string, username: string, password = 'a wrong guess') =>
  stranger.call('POST', '/sessions', { username, password }, from(address));

/** Makes the calls, 20 at once, and counts each status. */
async function tally(count: number, call: (at: number) => Promise<{ status: number }>) {
  const statuses: Record<number, number> = {};
  let next = 0;
  const callInTurn = async () => {
    while (next < count) {
      const { status } = await call(next++);
      statuses[status] = (statuses[status] ?? 0) + 1;
    }
  };
  await Promise.all(Array.from({ length: 20 }, callInTurn));
  return statuses;
}

// A slow machine must not let the minute run out in mid-test.
beforeEach(() => void jest.spyOn(Date, 'now').mockReturnValue(Date.now()));
afterEach(() => jest.restoreAllMocks());

test('a hall behind one address signs up, mistypes and logs in, even with a guesser in it', async () => {
  const hall = '192.0.2.1';
  expect(await tally(1200, () => logIn(hall, 'admin'))).toEqual({ 401: 20, 429: 1180 });
  const arrive = async (at: number) => {
    const form = { username: `oyuncu${at}`, password: PASSWORD, displayName: `Oyuncu ${at}` };
    await stranger.post('/accounts', form, from(hall));
    expect((await logIn(hall, form.username)).status).toBe(401);
    return logIn(hall, form.username, PASSWORD);
  };
  expect(await tally(40, arrive)).toEqual({ 201: 40 });
});

test('a guesser gets 20 tries a minute, however the name is spelt, and locks nobody out elsewhere', async () => {
  const spellings = ['admin', 'ADMİN', `${' '.repeat(300)}admin`, 'ád\u200bmin'];
  const guess = (at: number) => logIn(`2001:db8::${at + 1}`, spellings[at % spellings.length]!);
  expect(await tally(30, guess)).toEqual({ 401: 20, 429: 10 });
  const { body, headers } = await logIn('2001:db8::1', 'admin', PASSWORD);
  expect([body.code, headers.get('retry-after')]).toEqual(['rate-limited', '60']);
  expect((await logIn('192.0.2.2', 'admin', PASSWORD)).status).toBe(201);

  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  expect((await logIn('2001:db8::1', 'admin', PASSWORD)).status).toBe(201);
});

test('a guesser gains no tries by writing addresses before the one that the proxy saw', async () => {
  const guess = (at: number) => logIn(`198.51.100.${at}, 192.0.2.4`, 'admin', '');
  expect(await tally(25, guess)).toEqual({ 401: 20, 429: 5 });
});

test('behind two proxies, the client is the address that the outer one saw', async () => {
  const { trustProxy } = readSettings({ ISTAKA_TRUST_PROXY: '2' });
  const address = { host: '127.0.0.1', port: 0, siteUrl: null };
  const api = await startApi({ ...service.settings, trustProxy }, address);
  const form = { username: 'admin', password: '' };
  const guess = (client: string) => (at: number) =>
    new Client(() => api.url).call(
      'POST',
      '/sessions',
      form,
      from(`198.51.100.${at}, ${client}, 10.0.0.1`),
    );
  try {
    expect(await tally(25, guess('192.0.2.5'))).toEqual({ 401: 20, 429: 5 });
    expect(await tally(1, guess('192.0.2.6'))).toEqual({ 401: 1 });
  } finally {
    await api.stop();
  }
});

test('whoever finds a session open gets 20 tries at its password', async () => {
  const player = await service.signUp();
  const guess = (at: number) =>
    player.call('PUT', '/password', { current: 'a guess', password: PASSWORD, username: `x${at}` });
  expect(await tally(25, guess)).toEqual({ 422: 20, 429: 5 });
});

// The requests below are malformed, which counts the same and costs no hashing.
test('an address gets 60 guests an hour, and can still sign up', async () => {
  const admit = (address: string, body = {}) =>
    stranger.call('POST', '/guests', body, from(address));
  expect(await tally(65, () => admit('192.0.2.7'))).toEqual({ 400: 60, 429: 5 });
  const body = { nonce: 'a'.repeat(32) };
  expect((await admit('192.0.2.7', body)).body.code).toBe('too-many-guests');
  expect((await admit('192.0.2.8', body)).status).toBe(201);
  const form = { username: 'geç', password: PASSWORD, displayName: 'Geç Gelen' };
  await stranger.post('/accounts', form, from('192.0.2.7'));
});

test('an address gets 1,200 sign-ups and logins a minute', async () => {
  const signUp = (at: number) =>
    stranger.call(
      'POST',
      at % 2 ? '/accounts' : '/sessions',
      { username: `x${at}` },
      from('192.0.2.3'),
    );
  expect(await tally(1210, signUp)).toEqual({ 400: 1200, 429: 10 });
});

test("an account gets 1,200 changes a minute, which leaves its reads and its neighbour's changes", async () => {
  const [busy, neighbour] = await service.players(2);
  expect(await tally(1210, () => busy!.call('POST', '/games', {}))).toEqual({ 400: 1200, 429: 10 });
  expect((await busy!.call('GET', '/inbox')).status).toBe(200);
  await neighbour!.post('/games', { players: [neighbour!.id, busy!.id] });
});
