import { disputeSchema } from '@istaka/contracts';
import { expectHonest } from '../../testing/audit.js';
import { eventually, type Client } from '../../testing/client.js';
import { beat, expectRatings, verify } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { TestTournament, rounds } from '../../testing/tournament.js';

const service = useService();
const { stranger } = service;
const ACCUSATION = 'Kelime bulucu kullandı';
const ANSWER = 'Telefonum kapalıydı';
const filing = { kind: 'conduct', reason: ACCUSATION };
const ruling = (decision: string, ...remedies: object[]) => ({
  decision,
  reason: 'Baktım',
  remedies,
});
let referee: Client, director: Client;
beforeAll(async () => {
  referee = await service.signUp('Hakem', 'referee');
  director = await service.signUp('Direktör', 'director');
});

/** Every GET of the API, with each of these ids wherever it takes one. */
async function everyAddress(ids: string[]): Promise<string[]> {
  const { paths } = await stranger.get('/openapi.json');
  const routes = Object.keys(paths).filter((path) => paths[path].get);
  const addresses = routes.flatMap((route) =>
    ids.map((id) =>
      route
        .replace('/api/v1', '')
        .replace('{id}', id)
        .replace(/\{\w+\}/g, '1'),
    ),
  );
  const filters = ids.flatMap((id) => [`/disputes?game=${id}`, `/games?player=${id}`]);
  return [...new Set([...addresses, ...filters, '/disputes?kind=conduct&awaitsRuling=true'])];
}

/** The status, the ETag and the body of each. Of a stream, the first message. */
async function sweep({ token }: Client, addresses: string[]): Promise<Record<string, string>> {
  const seen: Record<string, string> = {};
  for (const address of addresses) {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const answer = await fetch(`${service.url}/api/v1${address}`, { headers });
    const isStream = answer.headers.get('content-type')?.includes('event-stream');
    let text = '';
    for await (const chunk of answer.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      text += chunk;
      if (isStream && /data: .*\n\n/.test(text)) break;
    }
    const body = text.replace(/"(requestId|instance|now)":"[^"]*"|event: time\n.*\n/g, '');
    seen[address] = `${answer.status} ${answer.headers.get('etag')} ${body}`;
  }
  return seen;
}

test("an accusation and its answers change no GET of a stranger's or the director's", async () => {
  const [accuser, accused] = (await service.players(2)) as [Client, Client];
  const event = await TestTournament.create(director, { rounds: rounds(1) });
  const entrants = [accuser, accused].map(({ id }) => ({ name: 'Oyuncu', player: id }));
  await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
  await event.publish(1);
  const { gameId } = await event.slip([1, 2], [300, 400]);
  await expectRatings([accuser, accused], [1480, 1520]);
  await expectHonest(service);
  const addresses = await everyAddress([gameId, event.id, accused.id]);
  expect(addresses).toEqual(
    expect.arrayContaining(['record', 'events', 'stream'].map((end) => `/games/${gameId}/${end}`)),
  );
  const seen = async () => [await sweep(stranger, addresses), await sweep(director, addresses)];
  const before = await seen();

  const { id } = await accuser.post(`/games/${gameId}/disputes`, filing);
  const path = `/disputes/${id}`;
  expect((await accused.get('/inbox')).notices).toMatchObject([{ kind: 'dispute', disputeId: id }]);
  await accused.post(`${path}/answers`, { text: ANSWER });
  const after = await seen();
  expect(after).toEqual(before);
  const own = await sweep(stranger, await everyAddress([id]));
  expect(own[path]).toMatch(/^404/);
  const told = Object.entries({ ...own, ...after[0] }).filter(
    ([address, text]) => address !== '/openapi.json' && /conduct|bulucu|kapalıydı/.test(text),
  );
  expect(told).toEqual([]);

  for (const reader of [accuser, accused, referee]) {
    expect((await reader.get(`/disputes?game=${gameId}`)).items).toMatchObject([
      { id, openedBy: accuser.id, reason: ACCUSATION, notes: [{ by: accused.id, text: ANSWER }] },
    ]);
  }
  expect((await referee.get(event.path())).openDisputes).toEqual([id]);
  expect(await event.refusal('/finish', {})).toBe('422 dispute-open');
  await referee.post(`${path}/ruling`, ruling('rejected'));
  await event.post('/finish', {});
  await expectHonest(service);
});

test('the ruling is public, and who accused and why only while it stands upheld', async () => {
  const players = (await service.players(2)) as [Client, Client];
  const [accused, accuser] = players;
  const game = await beat(accused, accuser);
  const path = `/disputes/${(await accuser.post(`${game.path}/disputes`, filing)).id}`;
  await accused.post(`${path}/answers`, { text: ANSWER });
  const textsOfRecord = async (reader: Client) => {
    const record = await reader.get(`${game.path}/record`);
    expect(verify(record).problems).toEqual([]);
    const opened = record.events.filter(({ type }: any) => type === 'DisputeOpened');
    expect(opened).toMatchObject([{ actor: referee.id }]);
    return record.texts.map(({ text }: any) => text);
  };

  await referee.post(`${path}/ruling`, ruling('rejected'));
  const rejected = disputeSchema.parse(await stranger.get(path));
  expect(rejected).toMatchObject({ withheld: true, openedBy: null, reason: null, notes: [] });
  expect(rejected.rulings).toMatchObject([{ decision: 'rejected', reason: 'Baktım' }]);
  expect((await stranger.get('/disputes?kind=conduct')).items[0].id).toBe(rejected.id);
  expect(await textsOfRecord(stranger)).toEqual(['Baktım']);
  expect(await textsOfRecord(accused)).toContain(ACCUSATION);

  await accuser.post(`${path}/appeal-request`, { text: 'Yine de' });
  const upheld = ruling('upheld', { type: 'award-game', playerId: accuser.id });
  await service.admin.post(`${path}/appeal`, upheld);
  expect(await stranger.get(path)).toMatchObject({
    ...{ withheld: false, stage: 'final', openedBy: accuser.id, reason: ACCUSATION },
    notes: [{ text: ANSWER }, { kind: 'appeal' }],
  });
  expect(await textsOfRecord(stranger)).toContain(ACCUSATION);
  await expectRatings(players, [1480, 1520]);
});

test('an accusation is filed once, within the limit, and can be ruled on after its game is void', async () => {
  const [accused, accuser] = (await service.players(2)) as [Client, Client];
  const game = await beat(accused, accuser);
  const file = (key: string) =>
    accuser.call('POST', `${game.path}/disputes`, filing, { 'idempotency-key': key });
  const ids: string[] = [];
  for (const key of 'aabcde') ids.push((await file(key)).body.id);
  expect(new Set(ids).size).toBe(5);
  expect((await file('f')).body.code).toBe('too-many-disputes');

  await referee.post(`/disputes/${ids[0]}/ruling`, ruling('upheld', { type: 'void-game' }));
  expect((await file('g')).body.code).toBe('already-void');
  await referee.post(`/disputes/${ids[2]}/ruling-preview`, ruling('rejected'));
  await referee.post(`/disputes/${ids[2]}/ruling`, ruling('rejected'));
  expect((await game.view()).disputes).toEqual({ total: 2, open: 0 });
  await eventually(async () => expect((await game.verdict()).problems).toEqual([]));
});

test("a table's game with an accusation is not replaced unasked", async () => {
  const event = await TestTournament.of(director, 2);
  await event.publish(1);
  const { gameId } = await event.post('/rounds/1/tables/1/game');
  await director.post(`/games/${gameId}/disputes`, filing);
  const path = event.path('/rounds/1/publication');
  expect(await director.refusal('DELETE', path)).toBe('422 result-exists');
});
