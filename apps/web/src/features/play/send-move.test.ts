import { setMaxListeners } from 'node:events';
import { sentOnce } from '../../api/sent-once.js';
import { sendMove } from './send-move.js';

const seen: any = { id: 'g', version: 7, turns: 2, toMove: 'me', status: 'playing' };

/** Answers each POST with the next outcome: a problem's code, or `ok`. */
function serve(
  outcomes: string[],
  current = seen,
  pause = (sending: AbortController): unknown => sending,
) {
  const posts: any[] = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (_, { method, headers, body }: any) => {
    if (method === 'GET') return Response.json(current);
    const post = { idempotencyKey: headers['idempotency-key'], body: JSON.parse(body) };
    const code = outcomes[posts.push(post) - 1] ?? outcomes.at(-1);
    if (code === 'offline') throw new TypeError('Failed to fetch');
    return code === 'ok' ? Response.json('answer') : Response.json({ code }, { status: 400 });
  });
  const sending = new AbortController();
  // With no pause, every try's timeout is still listening at the end.
  setMaxListeners(30, sending.signal);
  const sent = sentOnce({}, (api) =>
    sendMove(api, seen, { type: 'pass' }, sending.signal, async () => pause(sending)),
  );
  return { posts, sent };
}

test('a move without an answer is sent again under the same key', async () => {
  const { posts, sent } = serve(['offline', 'unavailable', 'ok']);
  expect(await sent).toBe('answer');
  expect(posts.map(({ idempotencyKey }) => idempotencyKey)).toEqual(
    Array(3).fill(posts[0].idempotencyKey),
  );
});

test('a move that is cancelled between two tries is not sent again', async () => {
  const { posts, sent } = serve(['offline', 'ok'], seen, (sending) => sending.abort());
  await expect(sent).rejects.toThrow('offline');
  expect(posts).toHaveLength(1);
});

test('a conflict that left the position alone is retried on the new version, under a new key', async () => {
  const { posts, sent } = serve(['version-conflict', 'ok'], { ...seen, version: 8 });
  expect(await sent).toBe('answer');
  expect(posts.map(({ body }) => body.expectedVersion)).toEqual([7, 8]);
  expect(posts[1].idempotencyKey).not.toBe(posts[0].idempotencyKey);
});

test.each([{ turns: 4 }, { toMove: 'rival' }, { status: 'void' }])(
  'a conflict with %j is not retried',
  async (change) => {
    const { posts, sent } = serve(['version-conflict', 'ok'], { ...seen, version: 9, ...change });
    await expect(sent).rejects.toThrow('version-conflict');
    expect(posts).toHaveLength(1);
  },
);

test.each(['offline', 'version-conflict', 'gap-in-word'])(
  'a lasting %s is told to the player',
  async (code) => {
    await expect(serve([code]).sent).rejects.toThrow(code);
  },
);
