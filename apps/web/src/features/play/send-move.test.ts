import { ApiError } from '../../api/failure.js';
import { sendMove } from './send-move.js';

const seen: any = { id: 'g', version: 7, turns: 2, toMove: 'me', status: 'playing' };

/** Answers each POST with the next outcome: a problem's code, or `ok`. */
function serve(outcomes: string[], current = seen) {
  const posts: any[] = [];
  const api: any = {
    get: async () => current,
    post: async (_, call) => {
      const outcome: any = outcomes[posts.push(call) - 1] ?? outcomes.at(-1);
      if (outcome !== 'ok') throw new ApiError({ code: outcome });
      return 'answer';
    },
  };
  return { posts, sent: sendMove(api, seen, { type: 'pass' }, async () => undefined) };
}

test('a move without an answer is sent again under the same key', async () => {
  const { posts, sent } = serve(['offline', 'unavailable', 'ok']);
  expect(await sent).toBe('answer');
  expect(posts.map(({ idempotencyKey }) => idempotencyKey)).toEqual(
    Array(3).fill(posts[0].idempotencyKey),
  );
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
