import { postOnce } from './post-once.js';

test('a form sent again after a lost answer keeps its key, and after an answer does not', async () => {
  const keys: string[] = [];
  const answers = [
    new Response('Bad gateway', { status: 502 }),
    Response.json({}),
    Response.json({}),
  ];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (_, { headers }: any) => {
    keys.push(headers['idempotency-key']);
    return answers.shift()!;
  });
  const send = () => postOnce('/results', { body: { players: ['a', 'b'], scores: [400, 300] } });
  await expect(send()).rejects.toThrow('unavailable');
  await send();
  await send();
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2]);
});
