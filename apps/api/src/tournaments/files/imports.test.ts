import { readTournamentFile } from '@istaka/formats';
import { workbookOf, zipOf } from '@istaka/formats/testing';
import { standingsOf } from '@istaka/tournament';
import { expectHonest } from '../../testing/audit.js';
import type { Client } from '../../testing/client.js';
import { useService } from '../../testing/service.js';
import { TestTournament, rounds } from '../../testing/tournament.js';

const service = useService({ worker: false });
let director: Client;

beforeAll(async () => {
  director = await service.signUp('Yönetmen', 'director');
});

const HEADER = ['tur', 'oyuncu1', 'puan1', 'oyuncu2', 'puan2'];
const csvOf = (rows: unknown[][]) => [HEADER, ...rows].map((row) => row.join(';')).join('\n');
const upload = (file: string | Uint8Array, day = '2026-01-01') =>
  director.call('POST', `/tournaments/imports?date=${day}`, file).then(({ body }) => body);
const countResults = async () => (await service.sql('SELECT FROM results')).length;

/** Four of one family all meet. */
function resultsOf(surname: string, scoresAt = (game: number) => [400 + game, 300 + game]) {
  const names = ['Çağrı', 'Gül', 'İlke', 'Işık'].map((name) => `${name} ${surname}`);
  return ['01', '23', '20', '31', '03', '12'].map(([a, b], game) => {
    const [first, second] = scoresAt(game);
    return [1 + (game >> 1), names[Number(a)], first, names[Number(b)], second];
  });
}

test('an event that was run here is a repeat in every format, whatever day it is given', async () => {
  const event = await TestTournament.of(director, 7);
  for (const round of [1, 2, 3]) {
    await event.publish(round);
    await event.playOut(round);
  }
  const before = await countResults();
  for (const format of ['csv', 'tsh', 'tou']) {
    const file = await event.get(`/export?format=${format}`);
    expect(await upload(file)).toMatchObject({ id: event.id, repeat: true });
  }
  expect(await countResults()).toBe(before);
});

test('an xlsx is the same event as its CSV in another order, also after a merge', async () => {
  const rows = resultsOf('Şen');
  const { id } = await upload(workbookOf({ Sonuçlar: [HEADER, ...rows] }));
  const [{ playerId }] = (await director.get(`/tournaments/${id}`)).entrants;
  await service.admin.post(`/players/${playerId}/merge`, { into: (await service.signUp()).id });
  expect(await upload(csvOf(rows.toReversed()))).toMatchObject({ id, repeat: true });
});

test('a later or corrected file of an imported event is refused, and adds nothing', async () => {
  const rows = resultsOf('Ak');
  await upload(csvOf(rows.slice(0, 4)));
  const before = await countResults();
  for (const file of [rows, rows.slice(0, 4).with(0, rows[0]!.with(2, 410))]) {
    expect((await upload(csvOf(file))).code).toBe('partly-imported');
  }
  expect(await countResults()).toBe(before);
});

test('the same players may have the same token scores on another day', async () => {
  const file = csvOf(resultsOf('Er', () => [2, 1]));
  await upload(file);
  expect((await upload(file, '2026-01-08')).repeat).toBe(false);
});

test('entrants are read from an xlsx', async () => {
  const event = await TestTournament.create(director);
  const rows = [
    ['Ad', 'Kulüp', 'Reyting'],
    ['Öykü Güneş', 'Moda', 1612],
  ];
  await event.post('/entrants/file', workbookOf({ Liste: rows }));
  expect((await event.get()).entrants).toMatchObject([
    { name: 'Öykü Güneş', club: 'Moda', rating: 1612 },
  ]);
});

test('of two files that differ in one score and arrive at once, one is imported', async () => {
  const rows = resultsOf('Anlı');
  const before = await countResults();
  const answers = await Promise.all(
    [rows, rows.with(0, rows[0]!.with(2, 410))].map((file) => upload(csvOf(file))),
  );
  expect(answers.map(({ code }) => code).sort()).toEqual(['partly-imported', undefined]);
  expect(await countResults()).toBe(before + rows.length);
});

describe('what was previewed is what is applied', () => {
  test.each([
    [
      'a tournament file',
      'Işık Yeni',
      async () => '/tournaments/imports?date=2026-02-02',
      csvOf(resultsOf('Yeni')),
    ],
    [
      'a list of entrants',
      'Listede Yeni',
      async () => (await TestTournament.create(director)).path('/entrants/file?'),
      'Listede Yeni',
    ],
    [
      'a game file',
      'Dosyada Yeni',
      async () => '/game-files?',
      '#player1 a Dosyada Yeni\n#player2 b Yönetmen\n>a: ADET 8H ADET +12 12\n',
    ],
  ])(
    '%s whose new name has become a player is refused, with a fresh preview',
    async (_, name, pathOf, file) => {
      const path = await pathOf();
      const { version } = await director.post(`${path}&preview=true`, file);
      await service.signUp(name);

      const { status, body } = await director.call(
        'POST',
        `${path}&expectedVersion=${version}`,
        file,
      );
      expect(status).toBe(409);
      expect(body.preview).toEqual(await director.post(`${path}&preview=true`, file));
      expect(
        (await director.call('POST', `${path}&expectedVersion=${body.preview.version}`, file))
          .status,
      ).toBe(200);
    },
  );

  test('a draft that was paired again, or has gone stale, is refused, with the draft as it is', async () => {
    const event = await TestTournament.of(director, 6);
    const publish = async (request: object) => {
      const { status, body } = await director.call(
        'POST',
        event.path('/rounds/1/publication'),
        request,
      );
      return [status, body.preview];
    };
    await event.post('/rounds/1/draft');
    const seen = await event.get('/rounds/1/draft');
    await event.put('/rounds/1/draft', {
      tables: [
        [1, 2],
        [3, 4],
        [5, 6],
      ],
    });
    const edited = await event.get('/rounds/1/draft');
    expect(await publish({ expectedVersion: seen.version })).toEqual([409, edited]);

    await event.mark([6], 'withdrawn');
    expect(await publish({ expectedVersion: edited.version })).toMatchObject([
      409,
      { stale: true },
    ]);
    expect(await publish({ draftVersion: edited.version })).toMatchObject([422, { stale: true }]);
  });
});

test('a zip of a tsh event is imported with the name, day and divisions of its config', async () => {
  const zip = zipOf({
    'kupa/config.tsh':
      'division a a.t\ndivision b b.t\nconfig event_name = "Kupa"\nconfig event_date = "March 8, 2025"',
    'kupa/a.t': Buffer.from('Þórður 1500+35 2; 401\nJosé 1400.5 1; 302', 'latin1'),
    'kupa/b.t': 'Ali Zip 0 2; 403\nCan Zip 0 1; 304',
  });
  expect((await director.post('/tournaments/imports?preview=true', zip)).warnings).toMatchObject([
    { code: 'perhaps-latin-1', facts: { file: 'a.t' } },
  ]);
  const { id, ...imported } = await director.post('/tournaments/imports?latin1=true', zip);
  expect(imported).toMatchObject({
    name: 'Kupa',
    date: '2025-03-08',
    divisions: ['A', 'B'].map((name) => ({ name, games: 1 })),
  });
  expect((await director.get(`/tournaments/${id}`)).entrants[0].name).toBe('Þórður');
});

test('a history with dates and no rounds is imported as a tournament', async () => {
  const file =
    'tarih;oyuncu1;puan1;oyuncu2;puan2\n04.03.2025;Ada Gün;405;Efe Gün;306\n11.03.2025;Ada Gün;407;Efe Gün;308';
  expect(await upload(file)).toMatchObject({ divisions: [{ rounds: 2, games: 2 }] });
});

test('our own CSV comes back with its rules, clubs, playoff and champion', async () => {
  const rules = {
    tieBreaks: ['head-to-head', 'spread'],
    spreadCap: 40,
    lostGameSpread: 'no-gain',
    bye: { wins: 0.5, spread: 10 },
    forfeitWin: { wins: 1, spread: 75 },
    forfeitLoss: { wins: 0, spread: -25 },
    playoff: { players: 4, bestOf: 1, thirdPlace: true },
  };
  const settings = { ...rules, rounds: rounds(2), divisions: ['Açık', 'B'] };
  const event = await TestTournament.create(director, settings);
  const entrants = ['Ada', 'Bora', 'Ceren', 'Doruk', 'Ebru', 'Fikret', 'Gökçe'].map((name, at) => {
    return { name: `${name} Dönen`, rating: 1400 + 10 * at, ...(at < 2 && { club: 'Moda' }) };
  });
  await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
  for (const round of [1, 2, 3, 4]) {
    const [[starter]]: any = await event.publish(round, { othersPlayOn: true });
    if (round !== 2) await event.put(`/rounds/${round}/tables/1/forfeits`, { entrants: [starter] });
    await event.playOut(round);
  }
  await event.post('/finish');
  expect(await event.get('/export/check?format=csv')).toEqual({ losses: [] });
  expect((await event.get('/export/check?format=tou')).losses).toEqual(
    expect.arrayContaining(['tie-breaks', 'playoff', 'clubs']),
  );
  const { body, headers } = await director.call('GET', event.path('/export?format=csv&division=1'));
  expect(headers.get('content-disposition')).toContain('"kis-kupasi-acik-2026-03-04.csv"');

  // Under other names it is another event, as it would be on another server.
  const file = body.replaceAll('Dönen', 'Gelen');
  const copy = new TestTournament((await upload(file)).id, director);
  expect(await copy.get()).toMatchObject({
    status: 'finished',
    settings: { ...rules, rounds: { length: 2 } },
    entrants: entrants.map(({ rating, club = null }) => ({ rating, club })),
  });
  const [before, after] = await Promise.all([event, copy].map((each) => each.get('/standings')));
  const figures = ({ rank, decidedBy, wins, losses, spread, opponentsWins, name }: any) => {
    return [name.split(' ')[0], rank, decidedBy, wins, losses, spread, opponentsWins];
  };
  const bracket = ({ playoff }: any) => ({
    ...playoff,
    matches: playoff.matches.map(({ games, ...match }: any) => match),
  });
  expect(after.players.map(figures)).toEqual(before.players.map(figures));
  expect(bracket(after)).toEqual(bracket(before));
  const { file: read }: any = readTournamentFile(file);
  expect(standingsOf(read.divisions[0], read.rules).map(figures)).toEqual(
    before.players.map(figures),
  );

  await upload(file.replaceAll('Moda', 'Eski').replace(/,4(\d\d),/g, ',3$1,'), '2020-01-01');
  const [{ playerId }] = (await copy.get()).entrants;
  expect((await director.get(`/players/${playerId}`)).club).toBe('Moda');
});

test('our own CSV comes back after a reserve has taken a place in the playoff', async () => {
  const settings = { rounds: rounds(1), playoff: { players: 2, bestOf: 1 } };
  const event = await TestTournament.of(director, 4, settings);
  for (const round of [1, 2]) {
    await event.publish(round);
    await event.playOut(round);
  }
  await event.post('/divisions/1/playoff/review', { decision: 'redraw', seeds: [2, 4] });
  await event.publish(3);
  await event.playOut(3);

  const file = (await event.get('/export?format=csv')).replaceAll('Oyuncu', 'Yedek');
  const copy = new TestTournament((await upload(file)).id, director);
  const { players, playoff } = await copy.get('/standings');
  expect(playoff).toMatchObject({ seeds: [2, 4], champion: 2 });
  expect(players.map(({ entrant, wins }: any) => `${entrant} ${wins}`)).toEqual([
    '2 2',
    '4 0',
    '1 2',
    '3 0',
  ]);
});

test('all these standings and final ranks follow from the public log', async () => {
  await service.startWorker();
  expect((await expectHonest(service, { sample: 0 })).found!.tournaments).toBeGreaterThan(0);
});
