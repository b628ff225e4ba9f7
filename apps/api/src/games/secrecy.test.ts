import { gamesStreamEventsSchema } from '@istaka/contracts';
import { randomUUID } from 'node:crypto';
import { eventually, type Client } from '../testing/client.js';
import { OnlineGame } from '../testing/online-game.js';
import { useService } from '../testing/service.js';

const service = useService();
const SECRET_TEXT = 'Elimdeki harflerle';
let owner: Client, opponent: Client, referee: Client, game: OnlineGame, disputeId: string;

beforeAll(async () => {
  owner = await service.signUp();
  opponent = await service.signUp(undefined, 'referee', 'admin');
  referee = await service.signUp(undefined, 'referee');
  game = await OnlineGame.start([owner, opponent]);
  await game.move(owner, { type: 'exchange', tiles: (await game.rack(owner)).slice(0, 3) });
  await game.playTurns(2);
  const filing = { kind: 'word', word: 'ĞĞĞĞ', reason: SECRET_TEXT };
  disputeId = (await owner.post(`${game.path}/disputes`, filing)).id;
  const remedies = [
    { type: 'allow-word', word: 'ĞĞĞĞ' },
    { type: 'add-word', word: 'ĞĞĞĞ' },
  ];
  await referee.post(`/disputes/${disputeId}/ruling`, {
    decision: 'upheld',
    reason: SECRET_TEXT,
    remedies,
  });
});

async function firstStreamed(reader: Client) {
  const headers = reader.token ? { authorization: `Bearer ${reader.token}` } : undefined;
  const response = await fetch(`${service.url}/api/v1${game.path}/stream`, { headers });
  let text = '';
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) {
    const data = /event: game\nid: \d+\ndata: (.*)\n\n/.exec((text += chunk))?.[1];
    if (data) return JSON.parse(data);
  }
}

async function everythingSeenBy(reader: Client) {
  const paths = ['', '/events', '/replay', '/audit', '/record', '/gcg'].map(
    (end) => game.path + end,
  );
  const lists = ['/games', '/disputes', '/disputes?word=gg', `/disputes/${disputeId}`, '/lexicons'];
  const answers = await Promise.all([...paths, ...lists].map((path) => reader.call('GET', path)));
  const conflict = await reader.call('POST', `${game.path}/moves`, {
    type: 'pass',
    expectedVersion: 1,
  });
  return JSON.stringify([
    answers.map(({ body }) => body),
    conflict.body,
    await firstStreamed(reader),
  ]);
}

/** Every list of tiles in a text, whatever field it stands in. */
const tileListsIn = (text: string) => new Set(text.match(/\[("[\p{Lu}?]",?)+\]/gu));
const seedOfGame = async () =>
  (await service.sql('SELECT secret FROM streams WHERE id = $1', [game.id]))[0].secret;

test('a spectator sees no tile, seed, salt, disputed word or text of a live game', async () => {
  const seen = await everythingSeenBy(service.stranger);
  expect(tileListsIn(seen).size).toBe(0);
  for (const secret of [await seedOfGame(), '"salt"', 'ĞĞĞĞ', SECRET_TEXT])
    expect(seen).not.toContain(secret);
  expect((await service.stranger.get('/disputes?word=gg')).items).toEqual([]);
});

test('an opponent sees only their own tiles, though a referee and an admin', async () => {
  const seen = await everythingSeenBy(opponent);
  const { steps, events } = await referee.get(`${game.path}/audit`);
  const own = [
    await game.rack(opponent),
    steps.map((step: any) => step.racks[1]),
    events.filter((event: any) => event.data.seat === 1).map((event: any) => event.sealed),
  ];
  expect(tileListsIn(seen)).toEqual(tileListsIn(JSON.stringify(own)));
  expect(seen).not.toContain(await seedOfGame());
  expect(seen).toContain(SECRET_TEXT);
  expect(await opponent.refusal('GET', `${game.path}/audit`)).toBe('403 forbidden');
});

test("a referee sees live racks only in the audit, and the look is in the officials' log", async () => {
  expect(tileListsIn(JSON.stringify(await referee.get(`${game.path}/replay`))).size).toBe(0);
  expect(tileListsIn(JSON.stringify(await referee.get(`${game.path}/audit`))).size).toBeGreaterThan(
    3,
  );
  const { items } = await service.admin.get('/officials-log');
  expect(items).toContainEqual(
    expect.objectContaining({ officialId: referee.id, action: 'saw-live-racks', subject: game.id }),
  );
});

test('once the game has ended, everything is public', async () => {
  const rack = await game.rack(owner);
  await game.move(owner, { type: 'resign' });
  const seen = await everythingSeenBy(service.stranger);
  for (const secret of [await seedOfGame(), JSON.stringify(rack), 'ĞĞĞĞ', SECRET_TEXT])
    expect(seen).toContain(secret);
});

/** Builds each game's replay from one stream of several, as the site does. */
async function follow(reader: Client, games: OnlineGame[]) {
  const replays = new Map<string, any>();
  for (const { id, path } of games) replays.set(id, await reader.get(`${path}/replay`));
  const headers = reader.token ? { authorization: `Bearer ${reader.token}` } : undefined;
  const ids = [...replays.keys(), randomUUID()];
  const { body } = await fetch(`${service.url}/api/v1/games/stream?ids=${ids}`, { headers });
  const chunks = body!.pipeThrough(new TextDecoderStream()).getReader();
  const heard: Record<string, any[]> = { hello: [], time: [], change: [] };
  let text = '';
  async function readMore() {
    const messages = (text + (await chunks.read()).value).split('\n\n');
    text = messages.pop()!;
    for (const message of messages) {
      const [, name, json] = /event: (\w+)\ndata: (.*)/.exec(message)!;
      const data = JSON.parse(json);
      gamesStreamEventsSchema.shape[name].parse(data);
      heard[name].push(data);
      if (name !== 'change') continue;
      const replay = replays.get(data.game.id);
      expect(data.since).toBe(replay.game.version);
      replay.game = data.game;
      replay.steps = [...replay.steps.slice(0, data.kept), ...data.steps];
    }
  }
  async function agreesOn({ id, path }: OnlineGame) {
    const stored = await reader.get(`${path}/replay`);
    while (replays.get(id).game.version < stored.game.version) await readMore();
    expect(replays.get(id)).toEqual(stored);
  }
  return { heard, agreesOn, close: () => chunks.cancel() };
}

test("a stream of several games adds up to each reader's own replay, a step at a time", async () => {
  const games = [
    await OnlineGame.start([owner, opponent]),
    await OnlineGame.start([opponent, referee]),
  ];
  const readers = [service.stranger, owner, opponent];
  const streams = await Promise.all(readers.map((reader) => follow(reader, games)));
  const [first] = games;
  await first.move(owner, { type: 'exchange', tiles: (await first.rack(owner)).slice(0, 3) });
  for (const each of [...games, ...games]) {
    for (const stream of streams) await stream.agreesOn(each);
    await each.playTurns(1);
    for (const stream of streams) await stream.agreesOn(each);
  }
  const { hello, change } = streams[0].heard;
  expect(hello).toEqual([{ playerId: null, ids: expect.arrayContaining([first.id]) }]);
  expect(hello[0].ids).toHaveLength(2);
  expect(streams[1].heard.hello[0].playerId).toBe(owner.id);
  expect(tileListsIn(JSON.stringify(change)).size).toBe(0);
  expect(change.map(({ steps }) => steps.length)).toEqual([0, 0, 1, 1, 1, 1, 1]);

  // The end shows the racks of every earlier step.
  await first.move(owner, { type: 'resign' });
  await eventually(async () => expect((await owner.get(first.path)).status).toBe('settled'));
  for (const stream of streams) await stream.agreesOn(first);
  await Promise.all(streams.map(({ close }) => close()));
});

test.each(['', 'ids=', 'ids=x', `ids=${Array(51).fill(randomUUID())}`])(
  'a stream of several games needs 1 to 50 ids (%#)',
  async (query) =>
    expect(await service.stranger.refusal('GET', `/games/stream?${query}`)).toBe('400 malformed'),
);
