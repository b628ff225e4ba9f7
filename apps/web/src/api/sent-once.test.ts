import { sentOnce, type ActionApi } from './sent-once.js';

type Action = (api: ActionApi) => Promise<unknown>;

/** Answers with these statuses in turn, and then with 200. Gives each request's key as a number. */
function serve(...statuses: number[]): () => number[] {
  const keys: string[] = [];
  const codes = { 409: 'version-conflict', 429: 'rate-limited', 500: 'internal' };
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (_, { headers }: any) => {
    const status = statuses[keys.push(headers['idempotency-key']) - 1] ?? 200;
    return Response.json({ code: codes[status] }, { status });
  });
  return () => keys.map((key) => keys.indexOf(key));
}

/** Each from a form of its own, as after a dialog was closed and opened again. */
async function inTurn(...actions: Action[]): Promise<void> {
  for (const action of actions) await sentOnce({}, action).catch(() => undefined);
}

const path = { id: 'g' };
const clock =
  (running: boolean): Action =>
  (api) =>
    api.post('/games/{id}/clock', { path, body: { running } });
const [stop, start] = [clock(false), clock(true)];
const upload =
  (text: string, preview = false): Action =>
  (api) =>
    api.post('/game-files', { body: new Blob([text]), query: { preview } });

test.each([502, 500, 429])('a key outlasts a %i, and ends with its answer', async (status) => {
  const keys = serve(502, status);
  await inTurn(stop, stop, stop, stop);
  expect(keys()).toEqual([0, 0, 0, 3]);
});

test('a refusal is an answer', async () => {
  const keys = serve(409);
  await inTurn(stop, stop);
  expect(keys()).toEqual([0, 1]);
});

test('a change that is on its way is not sent again', async () => {
  const keys = serve();
  await Promise.all([sentOnce({}, stop), sentOnce({}, stop)]);
  expect(keys()).toEqual([0]);
});

test('stop, start and stop are three changes, though the first answer was lost', async () => {
  const keys = serve(502);
  await inTurn(stop, start, stop);
  expect(keys()).toEqual([0, 1, 2]);
});

test('a preview, or a change to something else, leaves a lost change its key', async () => {
  const keys = serve(502);
  await inTurn(upload('a'), upload('a', true), stop, upload('a'));
  expect(keys()).toEqual([0, 1, 2, 0]);
});

test('two files of one size are two changes', async () => {
  const keys = serve(502);
  await inTurn(upload('a'), upload('b'));
  expect(keys()).toEqual([0, 1]);
});

test('an action whose second step was lost repeats its first under the same key', async () => {
  const keys = serve(200, 502);
  const both: Action = (api) => stop(api).then(() => upload('a')(api));
  await inTurn(both, both);
  expect(keys()).toEqual([0, 1, 0, 1]);
});
