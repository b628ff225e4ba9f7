import { configureTournamentSchema } from '@istaka/contracts';
import { eventually, type Client } from '../../testing/client.js';
import { verify } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { TestTournament, rounds } from '../../testing/tournament.js';
import { rulesOf } from '../tournament-rules.js';

const service = useService();
const { stranger } = service;
let director: Client;

beforeAll(async () => {
  director = await service.signUp('Yönetmen', 'director');
});

const TABLE_1 = '/rounds/1/tables/1';
const pairs = (...numbers: number[]) => [numbers.slice(0, 2), numbers.slice(2)];
const SWAPPED = { tables: pairs(1, 3, 2, 4) };

/** 1 plays 2, and 3 plays 4. */
async function inRoundOne(settings = {}) {
  const event = await TestTournament.of(director, 4, settings);
  await event.publish(1, { pinned: { tables: pairs(1, 2, 3, 4) } });
  return event;
}

async function openTable(event: TestTournament) {
  return `/games/${(await event.post(`${TABLE_1}/game`)).gameId}`;
}

async function write(game: string, ...entries: object[]) {
  const { version } = await director.get(game);
  return director.post(`${game}/entries`, { expectedVersion: version, entries });
}

const pass = (seat: number, rack: string) => ({ kind: 'pass', seat, rack: [...rack] });
const latest = async (event: TestTournament) => (await event.get('/history')).items[0];

describe('a table while it is played', () => {
  test('takes a sheet, an incident and a penalty, and then its slip', async () => {
    const event = await inRoundOne();
    const [game, again] = await Promise.all([openTable(event), openTable(event)]);
    expect(again).toBe(game);
    const { seats, seedHash } = await write(game, pass(0, 'ADET'));
    // Without a seed, the public commitment to a rack could be matched by trying every rack.
    expect(seedHash).toMatch(/^[\da-f]{64}$/);
    const { id } = await director.post(`${game}/disputes`, { kind: 'conduct', reason: 'Telefon' });
    await service.admin.post(`/disputes/${id}/ruling`, {
      decision: 'upheld',
      reason: 'Ceza',
      remedies: [{ type: 'adjust-score', playerId: seats[0].playerId, points: -10 }],
    });
    expect((await event.get('/rounds/1')).missingTables).toEqual([1, 2]);

    await event.publish(2, { standingsAfter: 0, pinned: SWAPPED });
    expect(await event.slip([1, 2], [400, 300])).toMatchObject({
      outcome: 'recorded',
      round: 1,
      gameId: game.split('/')[2],
      recorded: [{ score: 390 }, { score: 300 }],
    });
    expect(await event.standing(1)).toMatchObject({ wins: 1, spread: 90 });
    expect(verify(await director.get(`${game}/record`)).problems).toEqual([]);
  });

  test('gets its result from its sheet, and a slip that differs is then a rival', async () => {
    const event = await inRoundOne();
    await event.slip([3, 4], [350, 340]);
    const game = await openTable(event);
    await director.post(`${game}/result`, { expectedVersion: 1, declared: [400, 300] });
    expect((await event.slip([1, 2], [410, 300])).outcome).toBe('conflict');
    expect((await event.get('/history')).items).toContainEqual(
      expect.objectContaining({ type: 'result-entered', table: 1, by: director.id }),
    );
    expect(await event.standing(1)).toMatchObject({ wins: 1, spread: 100 });
  });

  test('is paired again freely while it is blank, and only on purpose once it has a move', async () => {
    const event = await inRoundOne();
    const blank = await openTable(event);
    await director.must('DELETE', event.path('/rounds/1/publication'));
    expect((await director.get(blank)).status).toBe('void');

    await event.publish(1, { pinned: { tables: pairs(1, 2, 3, 4) } });
    const game = await openTable(event);
    await write(game, pass(0, 'ADET'));
    expect(await event.refusal('/rounds/1/reseating', SWAPPED)).toBe('422 result-exists');
    await event.post('/rounds/1/reseating', { ...SWAPPED, discardResults: true });
    expect((await director.get(game)).status).toBe('void');
    expect(await openTable(event)).not.toBe(game);
  });

  test('is broadcast with its racks hidden, delayed, and shown at the end', async () => {
    const event = await inRoundOne();
    const path = event.path(`${TABLE_1}/broadcast`);
    const racks = async () =>
      (await stranger.get(path)).steps
        .filter(({ turn }: any) => turn)
        .map(({ racks, seat }: any) => racks[seat]?.join('') ?? null);
    expect(await stranger.refusal('GET', path)).toBe('404 not-found');
    await event.put(`${TABLE_1}/broadcast`, {});
    expect(await stranger.get(path)).toMatchObject({ entrants: [1, 2], steps: [] });
    expect((await stranger.get(event.path())).broadcasts).toEqual([
      { division: 1, round: 1, table: 1 },
    ]);

    const game = await openTable(event);
    await write(game, pass(0, 'AB'), pass(1, 'CD'), pass(0, 'EF'));
    expect(await racks()).toEqual([null, null, null]);
    await event.put(`${TABLE_1}/broadcast`, { rackDelay: 2 });
    expect(await racks()).toEqual(['AB', null, null]);
    await write(game, { kind: 'time-penalty', seat: 0, score: -10 });
    expect(await racks()).toEqual(['AB', null, null, null]);
    await write(game, pass(1, 'GH'));
    expect(await racks()).toEqual(['AB', 'CD', null, null, null]);
    await event.slip([1, 2], [400, 300]);
    expect(await racks()).toEqual(['AB', 'CD', 'EF', null, 'GH']);
    await director.must('DELETE', path);
    expect(await stranger.refusal('GET', path)).toBe('404 not-found');
  });
});

describe("a slip's codes", () => {
  async function phonesOf(event: TestTournament): Promise<[string, string, string, string]> {
    const { codes } = await event.get('/rounds/1/slip-codes');
    return codes.map(({ code }: any) => event.path(`/phone-slips/${code}`));
  }
  const send = async (phone: string, ...scores: number[]) =>
    (await stranger.post(phone, { scores })).status;

  test('let one player send the result and the other confirm it, as the history tells', async () => {
    const event = await inRoundOne({ firstTables: [21] });
    const [one, two] = await phonesOf(event);
    expect([await send(one, 400, 300), await send(one, 400, 300)]).toEqual(['awaited', 'awaited']);
    expect(await stranger.get(two)).toMatchObject({
      table: 1,
      hallTable: 21,
      entrant: 2,
      seats: [{ name: 'Oyuncu 1', sent: [400, 300] }, { sent: null }],
    });
    expect((await stranger.get(event.path('/rounds/1'))).tables[0].sentResults).toEqual([]);

    expect(await Promise.all([send(two, 400, 300), send(two, 400, 300)])).toEqual([
      'played',
      'played',
    ]);
    expect(await event.standing(1)).toMatchObject({ wins: 1, spread: 100 });
    expect(await latest(event)).toMatchObject({
      type: 'result-entered',
      by: null,
      byPlayers: true,
    });
    expect(await stranger.refusal('POST', two, { scores: [300, 400] })).toBe('422 result-exists');
  });

  test('bring a disagreement to the desk, whose slip settles it', async () => {
    const event = await inRoundOne();
    const [one, two] = await phonesOf(event);
    await send(one, 400, 300);
    expect(await send(two, 300, 400)).toBe('disagreed');
    expect((await event.get()).disagreements).toEqual([{ division: 1, round: 1, table: 1 }]);
    expect((await event.get('/rounds/1')).tables[0].sentResults).toMatchObject([
      { entrant: 1, scores: [{ score: 400 }, { score: 300 }] },
      { entrant: 2, scores: [{ score: 300 }, { score: 400 }] },
    ]);
    expect((await latest(event)).type).toBe('players-disagreed');

    await event.slip([1, 2], [300, 400]);
    expect((await event.get()).disagreements).toEqual([]);
    expect(await latest(event)).toMatchObject({ by: director.id, byPlayers: false });
    expect(await stranger.get(one)).toMatchObject({ status: 'played', result: [300, 400] });
  });

  test('work for one seat of one game, and are in no public answer', async () => {
    const event = await inRoundOne();
    const [one, , three] = await phonesOf(event);
    await send(one, 400, 300);
    const pages = ['', '/rounds/1', '/standings', '/history'].map((page) => event.path(page));
    const published = JSON.stringify(await Promise.all([...pages, three].map(stranger.get)));
    expect(published).not.toContain(one.slice(-24));
    const isClosed = async (phone: string) =>
      expect([
        await stranger.refusal('GET', phone),
        await stranger.refusal('POST', phone, { scores: [400, 300] }),
      ]).toEqual(Array(2).fill('422 slip-code-closed'));
    await isClosed(one.replace('/1-1-', '/1-2-'));
    await isClosed(one.slice(0, -1));

    await event.post('/rounds/1/reseating', { tables: [[2, 1]] });
    await isClosed(one);
    expect((await stranger.get(three)).entrant).toBe(3);
    await event.publish(2, { standingsAfter: 0, pinned: { tables: pairs(1, 2, 3, 4) } });
    await isClosed(three.replace('/1-3-', '/2-3-'));
  });
});

test('a leader who resigns gains no spread in a new tournament, and saving keeps the settings', async () => {
  const players = [await service.signUp(), await service.signUp()];
  const settings = { name: 'Kupa', startsOn: '2026-03-04', rounds: rounds(1), mode: 'online' };
  const event = await TestTournament.create(director, { ...settings, firstTables: [7] });
  const entrants = players.map(({ id }, at) => ({ name: `Oyuncu ${at}`, player: id }));
  await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
  await event.publish(1, { pinned: { tables: [[1, 2]] } });
  const game = `/games/${(await event.get('/rounds/1')).tables[0].gameId}`;
  for (const player of players) await player.post(`${game}/join`, { entropy: 'a'.repeat(64) });
  const { id } = await director.post(`${game}/disputes`, { kind: 'score', reason: 'Sayım' });
  await service.admin.post(`/disputes/${id}/ruling`, {
    decision: 'upheld',
    reason: 'Eksik yazılmış',
    remedies: [{ type: 'adjust-score', playerId: players[0]!.id, points: 60 }],
  });
  const { version } = await director.get(game);
  await players[0]!.post(`${game}/moves`, { type: 'resign', expectedVersion: version });
  await eventually(async () =>
    expect(await event.standing(1)).toMatchObject({ losses: 1, spread: 0 }),
  );

  await event.put('/settings', { ...settings, lostGameSpread: 'scores' });
  await event.put('/settings', settings);
  expect(await event.standing(1)).toMatchObject({ losses: 1, spread: 60 });
  expect((await event.get()).divisions[0].firstTable).toBe(7);
});

test('a division keeps its first table when the one before it is dropped', async () => {
  const settings = { name: 'Kupa', startsOn: '2026-03-04', rounds: rounds(1) };
  const event = await TestTournament.create(director, {
    divisions: ['A', 'B'],
    firstTables: [1, 41],
  });
  await event.put('/settings', { ...settings, divisions: ['B'] });
  expect((await event.get()).divisions).toMatchObject([{ name: 'B', firstTable: 41 }]);
});

test('a tournament of 0.1.0 gets no rule for lost games by being saved', () => {
  const request = configureTournamentSchema.parse({
    name: 'Kupa',
    startsOn: '2026-03-04',
    rounds: rounds(1),
  });
  const { lostGameSpread, ...released } = rulesOf(request, 'lexicon');
  expect(lostGameSpread).toBe('no-gain');
  expect(rulesOf(request, 'lexicon', released)).toStrictEqual(released);
});
