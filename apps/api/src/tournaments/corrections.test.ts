import { scratchFolder } from '@istaka/embedded-db/testing';
import { readdirSync } from 'node:fs';
import { startApi } from '../index.js';
import { expectHonest } from '../testing/audit.js';
import { Client, eventually } from '../testing/client.js';
import { verify } from '../testing/online-game.js';
import { useService } from '../testing/service.js';
import { TestTournament, rounds } from '../testing/tournament.js';

const backups = scratchFolder();
const service = useService({ env: { ISTAKA_BACKUPS: backups } });
let director: Client;

beforeAll(async () => {
  director = await service.signUp('Yönetmen', 'director');
});

const upheld = (type: string) => ({ decision: 'upheld', reason: 'Sayıldı', remedies: [{ type }] });

async function disputedSlip(scores: number[]) {
  const event = await TestTournament.of(director, 2, { rounds: rounds(1) });
  await event.publish(1, { pinned: { tables: [[1, 2]] } });
  const { gameId } = await event.slip([1, 2], scores, { confirmed: true });
  const game = `/games/${gameId}`;
  const { id } = await director.post(`${game}/disputes`, { kind: 'score', reason: 'Sayım' });
  return { event, game, dispute: `/disputes/${id}` };
}

test('a backup is written when a round has its last result', async () => {
  const event = await TestTournament.of(director, 4);
  await event.publish(1);
  expect(readdirSync(backups)).toEqual([]);
  await event.playOut(1);
  await eventually(async () => expect(readdirSync(backups).join()).toMatch(/^istaka-\w+\.backup$/));
});

test('a slip is given its moves, and a recount shows and then moves the standings', async () => {
  const { event, game, dispute } = await disputedSlip([6, 10]);
  const tiles = (...laid: string[]) =>
    laid.map((each) => ({ square: each.slice(1), letter: each[0] }));
  await director.post(`${game}/entries`, {
    expectedVersion: (await director.get(game)).version,
    entries: [
      { kind: 'play', seat: 0, score: 6, tiles: tiles('AH8', 'DI8', 'EJ8', 'TK8') },
      { kind: 'play', seat: 1, score: 10, tiles: tiles('EI9', 'TJ9') },
    ],
  });
  expect(await director.get(`${game}/audit`)).toMatchObject({
    declared: [6, 10],
    sheet: { computedTotals: [12, 10] },
  });

  const { standings } = await service.admin.post(`${dispute}/ruling-preview`, upheld('recount'));
  expect(standings).toMatchObject([
    { entrant: 1, before: { rank: 2, spread: -4 }, after: { rank: 1, spread: 2 } },
    { entrant: 2, before: { rank: 1 }, after: { rank: 2 } },
  ]);
  expect((await event.standing(1)).rank).toBe(2);
  await service.admin.post(`${dispute}/ruling`, upheld('recount'));
  expect(await event.standing(1)).toMatchObject(standings[0].after);
  expect(verify(await director.get(`${game}/record`)).problems).toEqual([]);
});

test('a voided game that was played again does not come back on appeal', async () => {
  const { event, game, dispute } = await disputedSlip([400, 300]);
  await service.admin.post(`${dispute}/ruling`, upheld('void-game'));
  await event.post('/rounds/1/reseating', { tables: [[1, 2]] });
  await event.slip([1, 2], [350, 360]);
  await service.admin.post(`${dispute}/appeal`, { decision: 'rejected', reason: 'Geçerli' });
  expect((await director.get(game)).status).toBe('void');
  expect(verify(await director.get(`${game}/record`)).problems).toEqual([]);
});

test('rival slips go when they are dismissed, or when the result is amended', async () => {
  const { event, game } = await disputedSlip([400, 300]);
  const table = async () => (await event.get('/rounds/1')).tables[0];
  const contested = async (reader) =>
    (await reader.get(event.path(''))).divisions[0].rounds[0].contestedTables;
  await event.slip([1, 2], [300, 400]);
  expect((await table()).rivalSlips).toHaveLength(1);
  expect([await contested(director), await contested(service.stranger)]).toEqual([[1], []]);
  await director.must('DELETE', event.path('/rounds/1/tables/1/rival-slips'));
  expect(await contested(director)).toEqual([]);
  expect(await table()).toMatchObject({ rivalSlips: [], seats: [{ score: 400 }, { score: 300 }] });
  await event.slip([1, 2], [300, 400]);
  await director.post(`${game}/amendment`, { scores: [300, 400], reason: 'Ters' });
  expect(await table()).toMatchObject({ rivalSlips: [], seats: [{ score: 300 }, { score: 400 }] });
});

test('a finished tournament goes on only once its director has reopened it', async () => {
  const [event, assistant] = [await TestTournament.of(director, 2), await service.signUp()];
  await event.put('/staff', { assistants: [assistant.id], referees: [] });
  await event.publish(1);
  await event.playOut(1);
  await event.post('/finish');
  expect(await event.refusal('/rounds/2/draft')).toBe('422 tournament-finished');
  expect(await assistant.refusal('POST', event.path('/reopen'))).toBe('403 forbidden');
  await event.post('/reopen');
  expect(await event.publish(2)).toHaveLength(1);
  expect((await event.standing(1)).rankAtFinish).toBeNull();
});

test('a director who plays cannot discard their own result, though they can discard another', async () => {
  const event = await TestTournament.of(director, 3);
  await event.post('/entrants', { entrants: [{ name: 'Yönetmen', player: director.id }] });
  await event.mark([4], 'checked-in');
  await event.publish(1, {
    pinned: {
      tables: [
        [1, 2],
        [3, 4],
      ],
    },
  });
  await event.playOut(1);
  const reseating = { tables: [[4, 3]], discardResults: true };
  const forfeit = (table: number, entrant: number) =>
    director.call('PUT', event.path(`/rounds/1/tables/${table}/forfeits`), {
      entrants: [entrant],
      discardResults: true,
    });
  expect(await event.refusal('/rounds/1/reseating', reseating)).toBe('422 own-result');
  expect((await forfeit(2, 3)).body.code).toBe('own-result');
  expect(await event.standing(4)).toMatchObject({ wins: 0, spread: -7 });

  expect((await forfeit(1, 1)).status).toBe(200);
  await service.admin.post(event.path('/rounds/1/reseating'), reseating);
  expect(await event.seating(1)).toContainEqual([4, 3]);
});

test('a tournament is cancelled only while no round is published, and can be reopened', async () => {
  const event = await TestTournament.of(director, 2, { selfRegistration: true });
  await event.publish(1);
  expect(await event.refusal('/cancellation')).toBe('422 tournament-started');
  await director.must('DELETE', event.path('/rounds/1/publication'));
  await event.post('/cancellation');
  expect((await director.get('/tournaments?status=cancelled')).items).toMatchObject([
    { id: event.id },
  ]);
  expect((await event.get('/history')).items[0]).toMatchObject({
    type: 'cancelled',
    by: director.id,
  });
  expect(await event.refusal('/registration')).toBe('422 registration-closed');
  expect(await event.refusal('/rounds/1/draft')).toBe('422 tournament-cancelled');
  await event.post('/reopen');
  expect(await event.publish(1)).toHaveLength(1);
});

describe('a page that polls', () => {
  const PAGES = ['', '/standings', '/rounds/1', '/history'];

  test('gets 304 until something changes, and compression only if it asks', async () => {
    const { event, game } = await disputedSlip([400, 300]);
    const ask = (page: string, headers = {}) =>
      service.stranger.call('GET', event.path(page), undefined, headers);
    const held: { 'if-none-match': string }[] = [];
    for (const page of PAGES) {
      const [packed, plain] = [await ask(page), await ask(page, { 'accept-encoding': 'gzip;q=0' })];
      const encodings = [packed, plain].map(({ headers }) => headers.get('content-encoding'));
      expect([encodings, packed.body]).toEqual([['gzip', null], plain.body]);
      held.push({ 'if-none-match': packed.headers.get('etag')! });
      expect(await ask(page, held.at(-1))).toMatchObject({ status: 304, body: '' });
    }
    await director.post(`${game}/amendment`, { scores: [300, 400], reason: 'Ters' });
    const answers = await Promise.all(PAGES.map((page, at) => ask(page, held[at])));
    expect(answers.map(({ status }) => status)).toEqual([304, 200, 200, 200]);
    expect((await ask('/rounds/2', { 'if-none-match': '*' })).status).toBe(404);
  });

  test('is sent only what it shows', async () => {
    const event = await TestTournament.of(director, 4);
    await event.publish(1);
    await event.playOut(1);
    const [standings, round] = [await event.get('/standings'), await event.get('/rounds/1')];
    expect(standings.players[0].card).toHaveLength(1);
    expect(await event.get('/standings?cards=false')).toEqual({
      ...standings,
      players: standings.players.map((player) => ({ ...player, card: [] })),
    });
    const [, second] = standings.players;
    expect((await event.get(`/standings?entrant=${second.entrant}`)).players).toEqual([second]);
    const [, table] = round.tables;
    expect(await event.get(`/rounds/1?entrant=${table.seats[1].entrant}`)).toEqual({
      ...round,
      tables: [table],
    });
  });

  test('sees at once whatever was changed through another process', async () => {
    const other = await startApi(service.settings, { host: '127.0.0.1', port: 0, siteUrl: null });
    try {
      const { event, game, dispute } = await disputedSlip([400, 300]);
      const phone = new TestTournament(event.id, new Client(() => other.url));
      const seen = async () => {
        const pages = await Promise.all(PAGES.map((page) => phone.get(page)));
        const [tournament, { players }, , history] = pages;
        return { ...tournament, first: players[0], latest: history.items[0] };
      };
      expect(await seen()).toMatchObject({
        first: { entrant: 1 },
        openDisputes: [dispute.split('/').at(-1)],
      });

      await director.post(`${game}/amendment`, { scores: [300, 400], reason: 'Ters' });
      const { first, latest } = await seen();
      expect([first.entrant, latest.type]).toEqual([2, 'result-amended']);

      const settings = { name: 'Yaz Kupası', startsOn: '2026-03-04', rounds: rounds(1) };
      await event.put('/settings', settings);
      expect((await seen()).name).toBe('Yaz Kupası');

      const member = await service.signUp('Asıl Ad');
      await service.admin.post(`/players/${first.playerId}/merge`, { into: member.id });
      expect((await seen()).first).toMatchObject({ name: 'Asıl Ad', playerId: member.id });

      await event.post('/entrants/changes', { entrants: [first.entrant], club: 'Moda' });
      expect((await seen()).first.club).toBe('Moda');

      await director.must('PUT', `/players/${member.id}/name`, { displayName: 'Yeni Ad' });
      expect((await seen()).first.name).toBe('Yeni Ad');

      await member.must('PUT', `/players/${member.id}/mask`, { wantsMask: true });
      expect((await seen()).first.name).toMatch(/^Y\. A\. #/);

      await service.admin.post(`/players/${member.id}/erasure`);
      expect((await seen()).first.name).toMatch(/^Anonim/);

      await service.admin.post(`${dispute}/ruling`, upheld('void-game'));
      expect(await seen()).toMatchObject({
        first: { wins: 0 },
        latest: { type: 'result-voided' },
        openDisputes: [],
      });
    } finally {
      await other.stop();
    }
  });
});

test('all these standings and final ranks follow from the public log', async () => {
  expect((await expectHonest(service, { sample: 0 })).found!.tournaments).toBeGreaterThan(0);
});
