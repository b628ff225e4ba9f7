import { beat } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

const service = useService({ env: { ISTAKA_TRUST_PROXY: 'on' } });

async function answerTo(path: string, headers = {}) {
  const response = await fetch(service.url + path, { headers });
  await response.body?.cancel();
  return { path, status: response.status, ...Object.fromEntries(response.headers) };
}

test('no kind of answer can be sniffed, framed or run as a page', async () => {
  const [a, b] = await service.players(2);
  const game = await beat(a!, b!);
  const { id } = await b!.post(`${game.path}/disputes`, { kind: 'score', reason: 'Bakılsın' });
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  const { notes } = await b!.post(`/disputes/${id}/photos`, png);
  for (const [path, status, type] of [
    ['/api/v1/leaderboard', 200, 'application/json'],
    ['/api/v1/openapi.json', 200, 'application/json'],
    [`/api/v1${game.path}/stream`, 200, 'text/event-stream'],
    [notes[0].photo, 200, 'image/png'],
    ['/api/v1/leaderboard/export', 200, 'text/csv'],
    ['/api/v1/system', 403, 'application/problem+json'],
    ['/api/v1/nowhere', 404, 'application/problem+json'],
    ['/api/v1/games/%zz', 400, 'application/problem+json'],
    ['/nowhere', 404, 'application/problem+json'],
  ]) {
    expect(await answerTo(path, { authorization: `Bearer ${b!.token}` })).toMatchObject({
      path,
      status,
      'content-type': expect.stringContaining(type),
      'content-security-policy': expect.stringMatching(
        /^default-src 'none';.*frame-ancestors 'none'$/,
      ),
      'x-content-type-options': 'nosniff',
      'cross-origin-resource-policy': 'same-origin',
    });
  }
});

test('HTTPS is demanded only of those who came by it', async () => {
  expect(await answerTo('/api/v1/leaderboard')).not.toHaveProperty('strict-transport-security');
  expect(await answerTo('/api/v1/leaderboard', { 'x-forwarded-proto': 'https' })).toHaveProperty(
    'strict-transport-security',
    'max-age=31536000',
  );
});
