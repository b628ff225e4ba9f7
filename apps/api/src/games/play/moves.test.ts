import { describeOnPostgres } from '@istaka/embedded-db/testing';
import { randomUUID } from 'node:crypto';
import { startApi } from '../../index.js';
import { Client } from '../../testing/client.js';
import { OnlineGame } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

const service = useService();
let a: Client, b: Client, outsider: Client;
beforeAll(async () => {
  [a, b, outsider] = (await service.players(3)) as [Client, Client, Client];
});
const key = (value = randomUUID()) => ({ 'idempotency-key': value });

test('an illegal or malformed move gets its code and changes nothing', async () => {
  const game = await OnlineGame.start([a, b], { exchangeMinimum: 100 });
  const rack = (await game.rack(a)).filter((tile) => tile !== '?');
  const lay = (...squares: string[]) => ({
    type: 'place',
    tiles: squares.map((square, at) => ({ square, letter: rack[at] })),
  });
  const missing = [...'JĞÖFVGHP'].find((letter) => !rack.includes(letter));
  const before = await game.view();
  const refusal = (move: object, player = a) =>
    player.refusal('POST', `${game.path}/moves`, { expectedVersion: before.version, ...move });

  const cases: [object, string][] = [
    [{ type: 'place', tiles: [{ square: 'H8', letter: missing }] }, '422 tile-not-in-rack'],
    [{ type: 'exchange', tiles: [missing] }, '422 tile-not-in-rack'],
    [lay('H8', 'H8'), '422 square-occupied'],
    [lay('H8', 'I9'), '422 not-in-line'],
    [lay('H8', 'J8'), '422 gap-in-word'],
    [lay('D8', 'E8'), '422 centre-not-covered'],
    [lay('H8'), '422 too-few-tiles'],
    [(await game.phony(a)).move, '422 word-not-in-lexicon'],
    [{ type: 'exchange', tiles: [rack[0]] }, '422 bag-too-small'],
    [{ type: 'challenge' }, '422 nothing-to-challenge'],
    [{ type: 'pass', expectedVersion: before.version - 1 }, '409 version-conflict'],
    [{ type: 'pass', expectedVersion: 2 ** 40 }, '409 version-conflict'],
    [{ type: 'pass', expectedVersion: undefined }, '400 malformed'],
    [{ type: 'shuffle' }, '400 malformed'],
    [lay('H8', 'P8'), '400 malformed'],
    [lay('H8', 'H16'), '400 malformed'],
    [{ type: 'place', tiles: [{ square: 'H8', letter: 'Q', blank: true }] }, '400 malformed'],
    [{ type: 'place', tiles: [{ square: 'H8', letter: 'A\u0000' }] }, '400 malformed'],
  ];
  for (const [move, expected] of cases)
    expect([move, await refusal(move)]).toEqual([move, expected]);

  expect(await refusal({ type: 'pass' }, b)).toBe('422 not-your-turn');
  expect(await refusal({ type: 'pass', expectedVersion: 1 }, b)).toBe('409 version-conflict');
  expect(await refusal({ type: 'pass', expectedVersion: 1 }, outsider)).toBe('403 forbidden');
  expect(await refusal({ type: 'shuffle' }, service.stranger)).toBe('401 unauthenticated');
  expect(await game.view()).toEqual(before);
});

describe('a token that has moved before, and whose login has ended', () => {
  const endings = {
    deleted: 'DELETE FROM sessions WHERE player_id = $1',
    expired: 'UPDATE sessions SET expires_at = now() WHERE player_id = $1',
    suspended: 'UPDATE accounts SET suspended = true WHERE player_id = $1',
  };
  const requests = ['a legal move', 'a stale move', 'a malformed move', 'a retry'];

  test.each(Object.keys(endings).flatMap((ending) => requests.map((kind) => [ending, kind])))(
    '%s by another process: %s gets 401 and stores nothing',
    async (ending, kind) => {
      const [mover] = (await service.players(1)) as [Client];
      const game = await OnlineGame.start([mover, b]);
      const path = `${game.path}/moves`;
      const first = [
        { type: 'pass', expectedVersion: (await game.view()).version },
        key(),
      ] as const;
      expect((await mover.call('POST', path, ...first)).status).toBe(200);
      const before = await game.move(b, { type: 'pass' });
      await service.sql(endings[ending as keyof typeof endings], [mover.id]);

      const [body, headers] = {
        'a legal move': [{ type: 'pass', expectedVersion: before.version }],
        'a stale move': [{ type: 'pass', expectedVersion: 1 }],
        'a malformed move': [{ type: 'shuffle' }],
        'a retry': first,
      }[kind]!;
      expect(await mover.refusal('POST', path, body, headers)).toBe('401 unauthenticated');
      expect((await game.view(b)).version).toBe(before.version);
    },
  );

  test('fails no move that shares its commit', async () => {
    const movers = await service.players(4);
    const games = await Promise.all(movers.map((mover) => OnlineGame.start([mover, b])));
    const versions: number[] = [];
    for (const [at, game] of games.entries()) {
      await game.move(movers[at]!, { type: 'pass' });
      versions.push((await game.move(b, { type: 'pass' })).version);
    }
    await service.sql(endings.deleted, [movers[1]!.id]);
    const answers = await Promise.all(
      games.map(({ path }, at) =>
        movers[at]!.call('POST', `${path}/moves`, { type: 'pass', expectedVersion: versions[at] }),
      ),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 401, 200, 200]);
  });
});

test('a refusal is a problem document that names the unlisted words', async () => {
  const game = await OnlineGame.start([a, b]);
  const { word, move } = await game.phony(a);
  const body = { ...move, expectedVersion: (await game.view()).version };
  const answer = await a.call('POST', `${game.path}/moves`, body);
  expect(answer.headers.get('content-type')).toContain('application/problem+json');
  expect(answer.body).toMatchObject({ status: 422, code: 'word-not-in-lexicon', words: [word] });
});

test('a game takes moves only while it is in play', async () => {
  const { id, version, status } = await a.post('/games', { players: [a.id, b.id] });
  const pass = { type: 'pass', expectedVersion: version };
  expect(status).toBe('waiting');
  expect(await a.refusal('POST', `/games/${id}/moves`, pass)).toBe('422 game-not-in-play');
  expect(await a.refusal('GET', `/games/${id}/record`)).toBe('422 game-not-ended');
  expect(await b.post(`/games/${id}/cancellation`)).toMatchObject({
    status: 'void',
    voidReason: 'declined',
  });
  expect((await new OnlineGame(id, [a]).verdict()).problems).toEqual([]);
});

test('a game is created by one of its players or an official, from known players and settings', async () => {
  const create = (by: Client, request: object) =>
    by.refusal('POST', '/games', { players: [a.id, b.id], ...request });
  expect(await create(outsider, {})).toBe('403 forbidden');
  expect(await create(a, { players: [a.id, a.id] })).toBe('422 duplicate-player');
  expect(await create(a, { players: [a.id, randomUUID()] })).toBe('422 unknown-player');
  expect(await create(a, { players: [a.id] })).toBe('400 malformed');
  expect(await create(a, { rules: { endng: 'first-out' } })).toBe('400 malformed');
  expect(await create(a, { rules: { starter: outsider.id } })).toBe('422 unknown-player');
  const rules = { preset: 'tournament', clock: null };
  expect(await service.admin.post('/games', { players: [a.id, b.id], rules })).toMatchObject({
    rated: true,
    rules: { challenge: 'five-point', clock: null },
  });
});

test('a retry gets the first answer, however much has happened since', async () => {
  const game = await OnlineGame.start([a, b]);
  const [path, move, headers] = [`${game.path}/moves`, await game.bestMove(a), key()];
  const first = await a.post(path, move, headers);
  await game.playTurns(2);
  expect(await a.post(path, move, headers)).toEqual(first);
  expect(await a.refusal('POST', path, { ...move, type: 'resign' }, headers)).toBe(
    '422 idempotency-key-reused',
  );
  expect(await b.refusal('POST', path, move, headers)).toBe('409 version-conflict');
  expect((await game.view()).turns).toBe(3);
});

test('a retry of the last move gets the game as it ended, from a key that holds no copy of it', async () => {
  const game = await OnlineGame.start([a, b]);
  const [path, headers] = [`${game.path}/moves`, key()];
  const move = { type: 'resign', expectedVersion: (await game.view()).version };
  await service.sql('DELETE FROM idempotency_keys');
  const first = await a.post(path, move, headers);
  await game.settled();
  expect(await a.post(path, move, headers)).toEqual(first);
  expect(await service.sql('SELECT answer FROM idempotency_keys')).toEqual([
    { answer: String(first.version) },
  ]);

  const keptBy010 = { ...first, turns: 99 };
  await service.sql('UPDATE idempotency_keys SET answer = $1', [JSON.stringify(keptBy010)]);
  expect(await a.post(path, move, headers)).toEqual(keptBy010);
});

describeOnPostgres('races', () => {
  let second: Awaited<ReturnType<typeof startApi>>;
  beforeAll(async () => {
    second = await startApi(service.settings, { host: '127.0.0.1', port: 0, siteUrl: null });
  });
  afterAll(() => second.stop());
  const viaSecond = (client: Client) => new Client(() => second.url, client.id, client.token);
  const fifty = <Result>(call: (client: Client) => Promise<Result>) =>
    Promise.all(Array.from({ length: 50 }, (_, at) => call(at % 2 ? a : viaSecond(a))));

  test('one of 50 racing moves wins, across two api processes', async () => {
    const game = await OnlineGame.start([a, b]);
    const move = await game.bestMove(a);
    const answers = await fifty((client) => client.call('POST', `${game.path}/moves`, move, key()));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(49).fill(409)]);
    expect((await game.view()).turns).toBe(1);
  });

  test('50 retries at once are applied once, and all get the same answer', async () => {
    const game = await OnlineGame.start([a, b]);
    const [move, headers] = [await game.bestMove(a), key()];
    const moved = await fifty((client) => client.post(`${game.path}/moves`, move, headers));
    expect(moved).toEqual(Array(50).fill(await game.view()));
    const created = await fifty((client) =>
      client.post('/games', { players: [a.id, b.id] }, headers),
    );
    expect(new Set(created.map(({ id }) => id)).size).toBe(1);
  });

  test('neither process refuses a move for what its cache has not seen', async () => {
    const { id } = await OnlineGame.start([a, b]);
    const game = new OnlineGame(id, [a, viaSecond(b)]);
    expect((await game.playTurns(6)).turns).toBe(6);
  });

  test('players who join at the same moment all get their seats', async () => {
    const players = [a, viaSecond(b), outsider];
    const { id } = await a.post('/games', { players: players.map((player) => player.id) });
    const game = new OnlineGame(id, players);
    await Promise.all(players.map((player) => game.join(player)));
    expect(await game.view()).toMatchObject({ status: 'playing', bagCount: 79 });
  });
});

test.each(['UPDATE events SET body = body', 'DELETE FROM events', 'TRUNCATE events'])(
  'the database refuses %s',
  (statement) => expect(service.sql(statement)).rejects.toThrow('Events are never changed'),
);
