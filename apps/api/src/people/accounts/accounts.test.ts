import { SettingError, readSettings } from '../../index.js';
import { OnlineGame } from '../../testing/online-game.js';
import { PASSWORD, useService } from '../../testing/service.js';

const service = useService({
  worker: false,
  env: { ISTAKA_ADMIN_PASSWORD: '', ISTAKA_RATED_GAMES: 'officials' },
});
const { stranger } = service;
const form = (username: string, more = {}) => ({
  username,
  password: PASSWORD,
  displayName: username,
  ...more,
});

test('a new installation has no account, and so no default password', async () => {
  expect(await service.sql('SELECT username FROM accounts')).toEqual([]);
});

test('the set-up link makes the first admin, once, who cannot then step down alone', async () => {
  const token = service.setupPath!.split('=')[1];
  expect(await stranger.refusal('POST', '/accounts', form('Admin'))).toBe('422 username-taken');
  expect(await stranger.refusal('POST', '/setup', form('admin', { token: 'x' }))).toBe(
    '403 setup-closed',
  );
  await stranger.post('/setup', form('admin', { token }));
  expect(await stranger.refusal('POST', '/setup', form('again', { token }))).toBe(
    '403 setup-closed',
  );
  service.admin = await service.logIn('admin');
  expect(
    await service.admin.refusal('PUT', `/accounts/${service.admin.id}/roles`, { roles: [] }),
  ).toBe('422 last-admin');
});

test('passwords and tokens are stored hashed, and logging out ends the token', async () => {
  const player = await service.signUp();
  const stored = JSON.stringify(
    await service.sql('SELECT * FROM accounts JOIN sessions USING (player_id)'),
  );
  expect(stored).toContain('$argon2id$');
  for (const secret of [PASSWORD, player.token]) expect(stored).not.toContain(secret);
  await player.must('DELETE', '/sessions/current');
  expect(await player.refusal('GET', '/sessions/current')).toBe('401 unauthenticated');
});

test('a username is taken whatever its case or accents, and nobody signs up into a role', async () => {
  await stranger.post('/accounts', form('IŞIK', { roles: ['admin'] }));
  expect(await stranger.refusal('POST', '/accounts', form('isik'))).toBe('422 username-taken');
  const player = await service.logIn('ışık');
  expect((await player.get('/sessions/current')).account.roles).toEqual(['player']);
  expect(await player.refusal('PUT', `/accounts/${player.id}/roles`, { roles: ['admin'] })).toBe(
    '403 forbidden',
  );
  expect(await player.get(`/players/${player.id}`)).toMatchObject({
    displayName: 'IŞIK',
    rating: 1500,
    games: 0,
  });
});

test("a cookie changes nothing without the site's header", async () => {
  const { headers } = await stranger.call('POST', '/sessions', form('admin'));
  const cookie = headers.get('set-cookie')!;
  expect(cookie).toMatch(/HttpOnly.*SameSite=Lax/);
  const sent = { cookie: cookie.split(';')[0] };
  expect(await stranger.refusal('POST', '/keys/rotation', undefined, sent)).toBe('403 forbidden');
  await stranger.post('/keys/rotation', undefined, { ...sent, 'x-istaka-site': '1' });
});

test('a session expires after 30 days', async () => {
  const player = await service.signUp();
  const [{ openedAt, expiresAt }] = (await player.get('/sessions')).items;
  expect(Date.parse(expiresAt) - Date.parse(openedAt)).toBe(30 * 24 * 60 * 60 * 1000);
  expect(Math.abs(Date.now() - Date.parse(openedAt))).toBeLessThan(600_000);
  await service.sql('UPDATE sessions SET expires_at = now() WHERE player_id = $1', [player.id]);
  expect(await player.refusal('GET', '/inbox')).toBe('401 unauthenticated');
});

test('people see their own sessions, and end one or all', async () => {
  await stranger.post('/accounts', form('gezgin'));
  const [hall, phone, home] = [
    await service.logIn('gezgin'),
    await service.logIn('gezgin'),
    await service.logIn('gezgin'),
  ];
  const statuses = () =>
    Promise.all(
      [hall, phone, home, service.admin].map(
        async (each) => (await each.call('GET', '/inbox')).status,
      ),
    );
  const { items } = await home.get('/sessions');
  expect(items.map(({ current }: any) => current)).toEqual([true, false, false]);

  const atTheHall = `/sessions/${items[2].id}`;
  expect(await service.admin.refusal('DELETE', atTheHall)).toBe('404 not-found');
  await home.must('DELETE', atTheHall);
  expect(await statuses()).toEqual([401, 200, 200, 200]);
  await home.must('DELETE', '/sessions');
  expect(await statuses()).toEqual([401, 401, 401, 200]);
});

test('a stream that shows a rack ends with its session, and no other stream does', async () => {
  const game = await OnlineGame.start(await service.players(2));
  const [leaving, staying] = await Promise.all(
    game.players.map(({ token }) =>
      fetch(`${service.url}/api/v1${game.path}/stream`, {
        headers: { authorization: `Bearer ${token}` },
      }),
    ),
  );
  await game.players[0]!.must('DELETE', '/sessions');
  await expect(leaving!.text()).rejects.toThrow('terminated');

  const { version } = await new OnlineGame(game.id, [game.players[1]!]).move(game.players[1]!, {
    type: 'resign',
  });
  let seen = '';
  for await (const chunk of staying!.body!) {
    seen += Buffer.from(chunk).toString();
    if (seen.includes(`id: ${version}\n`)) break;
  }
  expect(seen).toContain('"status":"ended"');
});

test('a federation can keep rated games to its officials', async () => {
  const [a, b] = await service.players(2);
  const players = [a!.id, b!.id];
  expect(await a!.refusal('POST', '/games', { players, rated: true })).toBe('403 forbidden');
  expect((await a!.post('/games', { players })).rated).toBe(false);
  expect((await service.admin.post('/games', { players })).rated).toBe(true);
});

test.each([
  ['broken JSON', '{"username":', '400 malformed'],
  ['a list', '[]', '400 malformed'],
  ['deep nesting', '['.repeat(50_000) + ']'.repeat(50_000), '400 malformed'],
  ['a NUL', JSON.stringify(form('nul', { displayName: 'a\u0000' })), '400 malformed'],
  ['half a surrogate', JSON.stringify(form('half', { displayName: 'a\ud800' })), '400 malformed'],
  ['two megabytes', JSON.stringify(form('x'.repeat(2 ** 21))), '413 too-large'],
])('a body of %s is refused as a problem', async (_, body, refusal) => {
  expect(
    await stranger.refusal('POST', '/accounts', body, { 'content-type': 'application/json' }),
  ).toBe(refusal);
});

test.each(['/games/nonsense', '/players/00000000-0000-4000-8000-000000000000', '/nothing'])(
  '%s is not found',
  async (path) => {
    expect(await stranger.refusal('GET', path)).toBe('404 not-found');
  },
);

test('OpenAPI describes bodies and answers, and says who may call every route', async () => {
  const { paths } = await stranger.get('/openapi.json');
  const move = paths['/api/v1/games/{id}/moves'].post;
  expect(JSON.stringify(move.requestBody)).toContain('expectedVersion');
  expect(JSON.stringify(move.responses['200'])).toContain('bagCount');
  expect(move.parameters.map(({ name }: any) => name).sort()).toEqual(['Idempotency-Key', 'id']);
  const operations: any[] = Object.values(paths).flatMap((path: any) => Object.values(path));
  expect(operations.filter((operation) => !operation['x-access'])).toEqual([]);
});

test('a bad setting is refused by name', () => {
  const read = () => readSettings({ ISTAKA_TIME_ZONE: 'Mars/Olympus' });
  expect(read).toThrow(SettingError);
  expect(read).toThrow('ISTAKA_TIME_ZONE');
});
