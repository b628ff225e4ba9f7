import { hashedText } from '@istaka/record';
import { listEntrySchema, listPreviewSchema, ratingListSchema } from '@istaka/contracts';
import { scratchFolder } from '@istaka/embedded-db/testing';
import { signedText } from '@istaka/record';
import { join } from 'node:path';
import { backUp } from '../index.js';
import { nodeCryptography } from '../platform/index.js';
import { eventually } from '../testing/client.js';
import { csv, importing } from '../testing/imports.js';
import { PASSWORD, TestService, useService } from '../testing/service.js';
import { TestTournament, rounds } from '../testing/tournament.js';
import { PATIENCE } from './list-drafts.js';

// The tests follow one history, so they run in order.
const service = useService();
const folder = scratchFolder();
const { stranger } = service;
const { imported } = importing(service);
const ids: Record<string, string> = {};
let january: string, firstImport: string, asPublished: unknown;

const publish = async (asOf: string, rules = {}): Promise<string> =>
  (await service.admin.post('/rating-lists', { name: `Liste ${asOf}`, asOf, ...rules })).id;
const entriesOf = async (id: string, query = '', reader = stranger) =>
  listEntrySchema.array().parse((await reader.get(`/rating-lists/${id}/entries?${query}`)).items);
const namesOn = async (...list: Parameters<typeof entriesOf>) =>
  (await entriesOf(...list)).map(({ displayName }) => displayName);
const figuresOf = async (id: string, reader = stranger) => ({
  list: await reader.get(`/rating-lists/${id}`),
  entries: (await entriesOf(id, '', reader)).map(({ displayName, number, club, ...rest }) => rest),
});
const settled = () =>
  eventually(async () =>
    expect((await service.admin.get('/system')).projections.ratingsPending).toBe(false),
  );
const reportOf = (event: TestTournament, query = '') =>
  eventually(async () => {
    const report = await stranger.get(event.path(`/rating-report${query}`));
    expect(report.pending).toBe(false);
    return report;
  });
const about = (value: number) => expect.closeTo(value, 2);

beforeAll(async () => {
  ({ id: firstImport } = await imported(
    csv(
      '2025-01-10,1,Işık,400,Banu,300',
      '2025-01-11,1,Işık,400,Cem,300',
      '2025-02-10,1,Cem,400,=Deniz,300',
      '2025-02-11,1,Ece,400,=Deniz,300',
    ),
  ));
  for (const row of (await stranger.get('/leaderboard')).items) ids[row.displayName] = row.playerId;
});

describe('an official list', () => {
  test('has everyone with a rated game up to its day, as the leaderboard of that day has them', async () => {
    january = await publish('2025-01-31');
    const board = (await stranger.get('/leaderboard?asOf=2025-01-31')).items;
    expect(board).toHaveLength(3);
    expect(await entriesOf(january)).toEqual(
      board.map(({ rank, playerId, number, displayName, club, rating, games }: any) => ({
        ...{ rank, playerId, number, displayName, club, rating, games },
        ...{ earlierRating: null, correction: null },
      })),
    );
    asPublished = await figuresOf(january);
  });

  test('is one signed event, which holds its figures and no name', async () => {
    const { head, log, ...list } = ratingListSchema.parse(
      await stranger.get(`/rating-lists/${january}`),
    );
    const rules = { asOf: '2025-01-31', pool: null, minimumGames: 1, activeMonths: null };
    expect(list).toMatchObject({ name: 'Liste 2025-01-31', rules, players: 3, earlier: null });
    const events = (await service.events()).filter(({ stream }) => stream === january);
    expect(events.map((event) => nodeCryptography.sha256(hashedText(event)))).toEqual([head.hash]);
    expect(events[0].data).toEqual({
      rules,
      log,
      entries: (await entriesOf(january)).map(({ playerId, rank, rating, games }) => ({
        ...{ playerId, rank, rating, games },
      })),
    });
    const [key] = (await stranger.get('/keys')).items;
    expect(nodeCryptography.verifyEd25519(key.publicKey, signedText(head), head.signature)).toBe(
      true,
    );
    expect((await stranger.get('/log/checkpoint')).split('\n')[0]).toBe(log.origin);
    expect(log.size).toBeGreaterThan(4);
  });

  test('is paged, and searched with its ranks kept', async () => {
    const { items, next } = await stranger.get(`/rating-lists/${january}/entries?limit=2`);
    expect(items).toHaveLength(2);
    expect(await namesOn(january, `cursor=${next}`)).toEqual(['Banu']);
    expect(await entriesOf(january, 'search=ISIK')).toMatchObject([{ playerId: ids.Işık }]);
    expect(await entriesOf(january, 'search=ban')).toMatchObject([{ rank: 3 }]);
    expect(await namesOn(january, 'search=%25')).toEqual([]);
  });

  test.each([
    [{ minimumGames: 2 }, ['Işık', 'Cem', '=Deniz']],
    [{ activeMonths: 1 }, ['Ece', 'Cem', '=Deniz']],
    [{ pool: 'online' }, []],
  ])('is previewed under the rules %j', async (rules, names) => {
    const preview = listPreviewSchema.parse(
      await service.admin.post('/rating-lists/preview', { asOf: '2025-02-28', ...rules }),
    );
    expect(preview.entries.map(({ displayName }) => displayName)).toEqual(names);
    expect(preview.earlier?.id).toBe('pool' in rules ? undefined : january);
  });

  test('is refused for a day in the future, and an unknown one is not found', async () => {
    for (const path of ['/rating-lists', '/rating-lists/preview'])
      expect(await service.admin.refusal('POST', path, { name: 'A', asOf: '2999-01-01' })).toBe(
        '422 future-date',
      );
    for (const part of ['', '/entries', '/export', '/printout'])
      expect(await stranger.refusal('GET', `/rating-lists/${ids.Cem}${part}`)).toBe(
        '404 not-found',
      );
    expect((await stranger.get('/rating-lists')).items).toMatchObject([{ id: january }]);
  });

  test('stays as it was after a ruling, and the next one shows the correction', async () => {
    const { admin } = service;
    const request = { name: 'Şubat', asOf: '2025-02-28' };
    const { version } = await admin.post('/rating-lists/preview', request);
    const [game] = (await stranger.get(`/games?player=${ids.Banu}`)).items;
    await admin.post(`/games/${game.id}/amendment`, { scores: [300, 400], reason: 'Ters' });

    const stale = await admin.call('POST', '/rating-lists', {
      ...request,
      expectedVersion: version,
    });
    expect(stale).toMatchObject({ status: 409, body: { preview: { players: 5, corrected: 3 } } });
    const expectedVersion = stale.body.preview.version;
    const { id } = await admin.post('/rating-lists', { ...request, expectedVersion });

    expect(await figuresOf(january)).toEqual(asPublished);
    const changes = (await entriesOf(id)).map((entry) => [
      entry.displayName,
      [entry.earlierRating, entry.correction],
    ]);
    expect(Object.fromEntries(changes)).toEqual({
      Banu: [1480, 40],
      Işık: [about(1538.85), about(1501.15 - 1538.85)],
      Cem: [about(1481.15), about(1478.85 - 1481.15)],
      Ece: [null, null],
      '=Deniz': [null, null],
    });
    const { headers, body } = await stranger.call('GET', `/rating-lists/${id}/export?language=tr`);
    expect(headers.get('content-disposition')).toContain('"rating-list-2025-02-28.csv"');
    expect(body).toMatch(new RegExp(`^1;Banu;;1520;1;1480;40;\\d+;${ids.Banu}\r$`, 'm'));
    expect(body).toContain(";'=Deniz;");
  });

  test('waits for an import that is under way, and is refused if that takes too long', async () => {
    const file = csv('2025-03-01,1,Fatih,400,Gül,300');
    const upload = await service.admin.post('/results/imports?preview=true', file);
    await service.stopWorker();
    await service.admin.post(`/results/imports/${upload.id}/start`, {});
    const patience = jest.replaceProperty(PATIENCE, 'totalMs', 0);
    const request = { name: 'Mart', asOf: '2025-03-31' };
    expect(await service.admin.refusal('POST', '/rating-lists', request)).toBe(
      '422 results-pending',
    );
    patience.replaceValue(40_000);
    const [id] = await Promise.all([publish('2025-03-31'), service.startWorker()]);
    expect(await namesOn(id)).toEqual(expect.arrayContaining(['Fatih', 'Gül']));
  });
});

describe('a tournament that seeds from a list', () => {
  let event: TestTournament;
  const settings = { name: 'Kupa', startsOn: '2025-04-01', rounds: rounds(2) };
  const seeding = async () => (await event.get()).entrants.map(({ rating }: any) => rating);
  const exceptions = async () =>
    (await event.get('/seeding')).exceptions.map((each: any) => `${each.entrant} ${each.reason}`);

  test("gives the list's ratings to those on it, and leaves the others' as they are", async () => {
    const { admin } = service;
    expect(await admin.refusal('POST', '/tournaments', { ...settings, seedingList: ids.Cem })).toBe(
      '422 unknown-list',
    );
    event = await TestTournament.create(admin, { ...settings, selfRegistration: true });
    const entrants = [{ name: 'Banu' }, { name: 'Ece' }, { name: 'Cem', rating: 1700 }];
    await event.post('/entrants', { entrants });
    const current = await seeding();
    expect(current[0]).toBe(1520);

    await event.put('/settings', { ...settings, seedingList: january });
    expect(await seeding()).toEqual([1480, current[1], 1700]);
    expect(await exceptions()).toEqual(['2 not-listed', '3 typed']);
    await event.put('/settings', { ...settings, seedingList: null });
    expect(await seeding()).toEqual(current);
    expect(await event.get('/seeding')).toEqual({ list: null, exceptions: [] });
  });

  test('finds someone who was merged since, also when they enter themselves', async () => {
    await event.put('/settings', { ...settings, selfRegistration: true, seedingList: january });
    const member = await service.signUp('Işık Öz');
    await service.admin.post(`/players/${ids.Işık}/merge`, { into: member.id });
    await member.post(event.path('/registration'), {});
    expect((await seeding())[3]).toEqual(about(1538.85));
    expect(await exceptions()).toContain('4 merged');
  });

  test('keeps the seeding when the settings are saved and round 1 is published', async () => {
    const before = await seeding();
    await event.put('/settings', settings);
    await event.mark([1, 2, 3, 4], 'checked-in');
    await event.publish(1);
    await event.put('/settings', settings);
    expect(await seeding()).toEqual(before);
    const unseeded = { ...settings, seedingList: null };
    expect(await service.admin.refusal('PUT', event.path('/settings'), unseeded)).toBe(
      '422 setting-locked',
    );
  });

  test('seeds from the list whoever the desk enters', async () => {
    const other = await TestTournament.create(service.admin, { seedingList: january });
    await other.post('/entrants', { entrants: [{ name: 'Banu' }, { name: 'Yepyeni' }] });
    expect((await other.get()).entrants).toMatchObject([{ rating: 1480 }, { rating: 1500 }]);
  });
});

describe('a published list', () => {
  test('follows merges, masks and erasures in its names alone', async () => {
    const { admin } = service;
    await admin.must('PUT', `/players/${ids.Cem}/mask`, { wantsMask: true });
    await admin.post(`/players/${ids.Banu}/erasure`);
    const names = await namesOn(january);
    expect(names).toEqual(['Işık Öz', expect.stringMatching(/^C\. #\d+$/), expect.any(String)]);
    expect(await namesOn(january, '', admin)).toEqual(['Işık Öz', 'Cem', names[2]]);
    expect(await namesOn(january, 'search=cem')).toEqual([]);
    expect(await namesOn(january, 'search=cem', admin)).toEqual(['Cem']);
    expect(await namesOn(january, 'search=banu', admin)).toEqual([]);
    expect(await namesOn(january, 'search=oz')).toEqual(['Işık Öz']);
    const path = `/rating-lists/${january}`;
    const files = [await stranger.get(`${path}/export`), await admin.get(`${path}/printout`)];
    expect(JSON.stringify([names, files])).not.toMatch(/Cem|Banu/);
    expect(await figuresOf(january)).toEqual(asPublished);
  });

  test('is the same after a change of policy, a rebuild and a restore', async () => {
    const { admin } = service;
    const policy = { initial: 1200, provisionalK: 50, establishedK: 10, provisionalGames: 1 };
    await admin.post('/rating-policies', { from: null, ...policy });
    await service.sql('DELETE FROM rating_list_entries');
    await admin.post('/system/rebuild');
    await eventually(async () =>
      expect((await admin.get('/system')).rebuild.finishedAt).toEqual(expect.any(String)),
    );
    await settled();
    expect(await figuresOf(january)).toEqual(asPublished);

    const file = join(folder, 'lists.backup');
    await backUp(service.settings, file);
    const restored = new TestService({ worker: false, restores: { file, password: PASSWORD } });
    await restored.open();
    try {
      expect(await figuresOf(january, restored.stranger)).toEqual(asPublished);
    } finally {
      await restored.close();
    }
    const usual = { initial: 1500, provisionalK: 40, establishedK: 20, provisionalGames: 30 };
    await admin.post('/rating-policies', { from: null, ...usual });
  });
});

describe('a rating report', () => {
  test('has old, new, expected and performance, and waits for the ratings', async () => {
    const event = await TestTournament.of(service.admin, 2, {
      rounds: rounds(2, 'king-of-the-hill'),
    });
    expect(await reportOf(event)).toMatchObject({ rated: true, players: [] });
    await event.publish(1);
    await event.playOut(1);
    await event.publish(2);
    await service.stopWorker();
    await event.playOut(2);
    expect((await event.get('/rating-report')).pending).toBe(true);
    expect(await stranger.refusal('GET', event.path('/rating-report/export'))).toBe(
      '422 ratings-pending',
    );
    await service.startWorker();

    const [winner, loser] = (await reportOf(event)).players;
    const second = 1 / (1 + 10 ** (-40 / 400));
    expect(winner).toMatchObject({
      ...{ displayName: 'Oyuncu 1', games: 2, points: 2, expected: about(0.5 + second) },
      ...{ oldRating: 1500, newRating: about(1537.71), change: about(37.71), otherGames: 0 },
      performance: about(1490 + 400 * Math.log10(5)),
    });
    expect(loser).toMatchObject({ points: 0, performance: about(1510 - 400 * Math.log10(5)) });
    expect((await event.get('/rating-report/export')).split('\r\n').slice(0, 2)).toEqual([
      'name,games,points,expected,old rating,new rating,change,performance,other games,number,player id',
      `Oyuncu 1,2,2,1.06,1500,1537.71,37.71,1769.59,0,${winner.number},${winner.playerId}`,
    ]);
  });

  test('of a table of three counts shares, and tells games elsewhere apart', async () => {
    const event = await TestTournament.of(service.admin, 3, { tableSize: 3 });
    const [{ playerId }] = (await event.get()).entrants;
    await event.publish(1);
    await event.playOut(1);
    const players = [{ playerId }, { name: 'Dışarıdan' }];
    await service.admin.post('/results', { players, scores: [400, 300] });
    await event.publish(2);
    await event.playOut(2);

    const [first, middle] = (await reportOf(event)).players;
    expect(first).toMatchObject({ playerId, games: 2, points: 2, otherGames: 1 });
    expect(first.newRating - first.oldRating - first.change).toEqual(about(18.85));
    expect(first.change).toEqual(about(40 * (first.points - first.expected)));
    expect(middle).toMatchObject({ games: 2, points: 1, otherGames: 0 });
  });

  test("is of the overall rating, or of the event's pool", async () => {
    const event = await TestTournament.create(service.admin);
    await event.put('/pool', { pool: 'school' });
    const entrants = ['Fatih', 'Gül'].map((name) => ({ name }));
    await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
    await event.publish(1);
    await event.playOut(1);
    expect(await reportOf(event)).toMatchObject({
      pool: 'school',
      players: [{ oldRating: 1520, expected: about(0.56) }, { oldRating: 1480 }],
    });
    expect((await reportOf(event, '?inPool=true')).players).toMatchObject([
      { oldRating: 1500, newRating: 1520, expected: 0.5 },
      { oldRating: 1500, newRating: 1480, expected: 0.5 },
    ]);
  });

  test('has the games that a results file had brought first', async () => {
    await imported(csv('2026-03-04,1,Kopya Bir,493,Kopya İki,486'));
    const event = await TestTournament.create(service.admin);
    const entrants = ['Kopya Bir', 'Kopya İki'].map((name) => ({ name }));
    await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
    await event.publish(1);
    await event.playOut(1);
    const { players } = await reportOf(event);
    expect(players).toMatchObject([1520, 1480].map((newRating) => ({ games: 1, newRating })));
    expect((await stranger.get(`/players/${players[0].playerId}`)).games).toBe(1);
  });

  test('says that an unrated event is unrated', async () => {
    const event = await TestTournament.create(service.admin, { rated: false });
    expect(await reportOf(event)).toMatchObject({ rated: false, players: [] });
  });

  test("of an import has that file's games alone", async () => {
    await settled();
    const file = await service.admin.get(`/results/imports/${firstImport}/rating-report/export`);
    const games = file
      .trim()
      .split('\r\n')
      .slice(1)
      .map((line: string) => Number(line.split(',')[1]));
    expect(games.sort()).toEqual([1, 1, 2, 2, 2]);
    expect(file).toContain("\r\n'=Deniz,2,0,");
  });
});
