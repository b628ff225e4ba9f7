import { eventually } from '../testing/client.js';
import { csv, importing } from '../testing/imports.js';
import { verify } from '../testing/online-game.js';
import { useService } from '../testing/service.js';

const service = useService();
const { stranger } = service;
const { reaches, imported, withdrawn, ratings } = importing(service);

test('back-dated results re-rate what follows, a repeat adds nothing, and a withdrawal undoes it', async () => {
  const earlier = csv('2020-01-01,1,Ak A,400,Ak B,300', '2020-01-01,1,Ak C,,,');
  await imported(csv('2020-02-01,1,Ak A,400,Ak C,300'));
  const first = await imported(earlier);
  expect(first).toMatchObject({ games: 1, skipped: 1, added: 1, newPlayers: 1 });
  const both = { 'Ak A': 1538.85, 'Ak B': 1480, 'Ak C': 1481.15 };
  expect(await ratings('ak')).toEqual(both);

  const fromExcel = Buffer.from(
    '\ufefftarih;tur;oyuncu1;puan1;oyuncu2;puan2\r\n01.01.2020;1;Ak A;400;Ak B;300\r\n',
  );
  const repeat = await imported(fromExcel);
  expect(repeat).toMatchObject({ known: 1, added: 0 });

  await withdrawn(first);
  expect(await ratings('ak')).toEqual(both);
  await withdrawn(repeat);
  expect(await ratings('ak')).toEqual({ 'Ak A': 1520, 'Ak C': 1480 });
  expect((await imported(earlier)).added).toBe(1);
  expect((await imported(earlier)).added).toBe(0);
  expect(await ratings('ak')).toEqual(both);
});

test('another file under the key of a deleted preview is read, and not taken for that one', async () => {
  const row = (round: number) => `2019-03-03,${round},Anahtar A,400,Anahtar B,300`;
  const preview = (file: string) =>
    service.admin.post('/results/imports?preview=true', file, { 'idempotency-key': 'once more' });
  const { id } = await preview(csv(row(1)));
  await service.sql('DELETE FROM result_imports WHERE id = $1', [id]);
  expect(await preview(csv(row(1), row(2)))).toMatchObject({ id, games: 2 });
  await service.sql('DELETE FROM result_imports WHERE id = $1', [id]);
});

test('a game is known again with its seats swapped, and after a merge or an erasure', async () => {
  const file = (spelling: string, ...more: string[]) =>
    csv(
      '2018-05-05,1,Işık Yu,400,Yu B,300',
      `2018-05-05,2,${spelling},410,Yu Silinen,310`,
      ...more,
    );
  const idOf = async (name: string) =>
    (await stranger.get('/players?search=yu')).items.find((each: any) => each.displayName === name)
      ?.playerId;
  await imported(file('ISIK YU'));
  expect(await imported(csv('2018-05-05,1,Yu B,300,Işık Yu,400'))).toMatchObject({
    known: 1,
    added: 0,
  });

  await service.admin.post(`/players/${await idOf('ISIK YU')}/merge`, {
    into: await idOf('Işık Yu'),
  });
  expect(await imported(file('Işık Yu'))).toMatchObject({ known: 2, added: 0 });

  await service.admin.post(`/players/${await idOf('Yu Silinen')}/erasure`);
  expect(await imported(file('Işık Yu', '2018-05-05,3,Işık Yu,410,Yu B,310'))).toMatchObject({
    known: 2,
    added: 1,
    newPlayers: 0,
  });
  expect(await idOf('Yu Silinen')).toBeUndefined();
});

test('a game of a withdrawn import does not come back on appeal', async () => {
  const { id } = await imported(csv('2019-09-07,1,Geri A,400,Geri B,300'));
  const [game] = (await stranger.get(`/games?origin=${id}`)).items;
  const dispute = await service.admin.post(`/games/${game.id}/disputes`, {
    kind: 'score',
    reason: 'Oynanmadı',
  });
  const ruling = { decision: 'upheld', reason: 'Doğru', remedies: [{ type: 'void-game' }] };
  await service.admin.post(`/disputes/${dispute.id}/ruling`, ruling);
  await service.admin.post(`/results/imports/${id}/withdrawal`);
  await reaches(id, 'withdrawn');
  await service.admin.post(`/disputes/${dispute.id}/appeal`, {
    decision: 'rejected',
    reason: 'Oynandı',
  });
  expect((await stranger.get(`/games/${game.id}`)).status).toBe('void');
});

test('an event of several days is rated once too, and the next week is another event', async () => {
  const days = csv('2019-07-06,1,Uzun A,400,Uzun B,300', '2019-07-07,2,Uzun B,410,Uzun A,310');
  await imported(days);
  const { id } = await service.admin.post('/tournaments/imports', days);
  const { items } = await stranger.get(`/games?origin=${id}`);
  expect(items).toMatchObject([{ rated: false }, { rated: false }]);

  await service.admin.post('/tournaments/imports', csv('2019-08-03,1,Hafta A,400,Hafta B,300'));
  const later = csv('2019-08-04,1,Hafta A,400,Hafta B,300', '2019-08-10,1,Hafta A,400,Hafta B,300');
  expect(await imported(later)).toMatchObject({ known: 1, added: 1 });
});

test('an event is rated once, whether it comes first as a tournament or in a history', async () => {
  const eventOf = (name: string) => csv(`2019-05-05,1,${name} A,400,${name} B,300`);
  const { id } = await service.admin.post('/tournaments/imports', eventOf('Kupa'));
  const exported = await stranger.get(`/tournaments/${id}/export?format=csv`);
  expect(await imported(exported)).toMatchObject({ known: 1, added: 0 });

  await imported(eventOf('Arşiv'));
  const later = await service.admin.post('/tournaments/imports', eventOf('Arşiv'));
  expect((await stranger.get(`/games?origin=${later.id}`)).items).toMatchObject([{ rated: false }]);
  expect(await ratings('kupa')).toEqual({ 'Kupa A': 1520, 'Kupa B': 1480 });
  expect(await ratings('arsiv')).toEqual({ 'Arşiv A': 1520, 'Arşiv B': 1480 });
});

test('imported games are listed by the day played and then by row, page after page', async () => {
  const days = ['2015-01-01', '2017-01-01', '2016-01-01', '2016-01-01', '2016-01-01'];
  const { id } = await imported(
    csv(...days.map((day, at) => `${day},1,Su A,${400 + at},Su B,300`)),
  );
  const [{ playerId }] = (await stranger.get('/players?search=su a')).items;
  for (const filter of [`origin=${id}`, `player=${playerId}`]) {
    const first = await stranger.get(`/games?${filter}&limit=3`);
    const second = await stranger.get(`/games?${filter}&limit=3&cursor=${first.next}`);
    const scores = [...first.items, ...second.items].map((game) => game.seats[0].score);
    expect(scores).toEqual([401, 404, 403, 402, 400]);
  }
});

test('games of one day count in the order of their rows, and one can be amended', async () => {
  const { id } = await imported(
    csv('2021-01-01,2,Bo A,400,Bo B,300', '2021-01-01,1,Bo A,410,Bo C,300'),
  );
  expect(await ratings('bo')).toEqual({ 'Bo A': 1538.85, 'Bo B': 1480, 'Bo C': 1481.15 });
  const game = (await stranger.get(`/games?origin=${id}`)).items.find(
    (each: any) => each.seats[0].score === 400,
  );
  const amendment = { scores: [300, 400], reason: 'Ters yazılmış' };
  expect(
    await (
      await service.signUp(undefined, 'director')
    ).refusal('POST', `/games/${game.id}/amendment`, amendment),
  ).toBe('403 forbidden');
  await service.admin.post(`/games/${game.id}/amendment`, amendment);
  await eventually(async () =>
    expect(await ratings('bo')).toEqual({ 'Bo A': 1501.15, 'Bo B': 1520, 'Bo C': 1478.85 }),
  );
  expect(verify(await stranger.get(`/games/${game.id}/record`)).problems).toEqual([]);
});

test.each([
  ['a score that is no number', '2020-01-02,2,Kusur A,dört yüz,Kusur B,300'],
  ['a day that has not come', '2999-01-02,2,Kusur A,400,Kusur B,300'],
  ['no day', ',2,Kusur A,400,Kusur B,300'],
])('a file with %s is refused with its line, and nothing is imported', async (_, row) => {
  const { body } = await service.admin.call(
    'POST',
    '/results/imports',
    csv('2020-01-01,1,Kusur A,400,Kusur B,300', row),
  );
  expect(body).toMatchObject({ code: 'unreadable-file', line: 3 });
  expect((await stranger.get('/players?search=kusur')).items).toEqual([]);
});

test('a history with dates and no rounds is rated by day, and known again in any order', async () => {
  const history = (...rows: string[]) => ['tarih;oyuncu1;puan1;oyuncu2;puan2', ...rows].join('\n');
  const rows = ['01.02.2018;Tursuz A;400;Tursuz C;300', '01.01.2018;Tursuz A;400;Tursuz B;300'];
  expect(await imported(history(...rows))).toMatchObject({ added: 2 });
  expect(await imported(history(...rows.toReversed()))).toMatchObject({ known: 2, added: 0 });
  expect(await ratings('tursuz')).toEqual({
    'Tursuz A': 1538.85,
    'Tursuz B': 1480,
    'Tursuz C': 1481.15,
  });
});

test('an undated file is given a day, and two equal rows are two games', async () => {
  const file = 'round,player1,score1,player2,score2\n1,De A,400,De B,300\n1,De A,400,De B,300';
  expect(await imported(file, '?playedOn=2019-05-19')).toMatchObject({
    added: 2,
    firstDay: '2019-05-19',
  });
});

test('a name that fits two players is asked about once, and a preview stores no game', async () => {
  const [, meant] = [await service.signUp('Eş İsim'), await service.signUp('Eş İsim')];
  const file = (day: string) => csv(`${day},1,Eş İsim,400,Ef B,300`);
  expect(await service.admin.refusal('POST', '/results/imports', file('2020-01-01'))).toBe(
    '422 ambiguous-name',
  );
  const { id, review } = await service.admin.post(
    '/results/imports?preview=true',
    file('2020-01-01'),
  );
  expect(review).toMatchObject({ newNames: ['Ef B'], ambiguous: [{ name: 'Eş İsim' }] });
  expect((await stranger.get('/players?search=ef')).items).toEqual([]);

  const start = `/results/imports/${id}/start`;
  expect(await service.admin.refusal('POST', start, {})).toBe('422 ambiguous-name');
  await service.admin.post(start, { choices: [{ name: 'Eş İsim', playerId: meant!.id }] });
  await reaches(id, 'done');
  await imported(file('2020-01-02'));
  expect((await stranger.get(`/players/${meant!.id}`)).games).toBe(2);
});

test('a name that fits several players may be none of them', async () => {
  const namesakes = [await service.signUp('Üç Adaş'), await service.signUp('Üç Adaş')];
  const file = (day: string) => csv(`${day},1,Üç Adaş,400,Ef C,300`);
  const { id, newPlayers } = await service.admin.post(
    '/results/imports?preview=true',
    file('2020-02-01'),
  );
  await service.admin.post(`/results/imports/${id}/start`, {
    choices: [{ name: 'Üç Adaş', playerId: null }],
  });
  expect((await reaches(id, 'done')).newPlayers).toBe(newPlayers + 1);
  await imported(file('2020-02-02'));
  const { items } = await stranger.get('/players?search=uc adas');
  expect(items).toHaveLength(namesakes.length + 1);
  expect(items.filter(({ games }) => games > 0)).toMatchObject([{ games: 2, hasAccount: false }]);
});

test('an import that is cut short goes on after a restart, and adds each game once', async () => {
  const rows = Array.from(
    { length: 1600 },
    (_, at) => `2018-01-01,${1 + (at % 50)},Fe ${at % 40},${300 + (at % 199)},Ge ${at % 7},350`,
  );
  const { id } = await service.admin.post('/results/imports', csv(...rows));
  await eventually(async () =>
    expect((await service.admin.get(`/results/imports/${id}`)).progress).toBeGreaterThan(0),
  );
  await service.stopWorker();
  await service.startWorker();
  expect(await reaches(id, 'done')).toMatchObject({ added: 1600, progress: 1600 });
}, 120_000);

test('batches that were made ahead are made again when another import comes in between', async () => {
  await service.sql(`
    CREATE FUNCTION come_between() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN INSERT INTO import_steps SELECT max(number) + 1 FROM import_steps; RETURN NULL; END $$;
    CREATE TRIGGER come_between AFTER UPDATE OF progress ON result_imports
      FOR EACH ROW WHEN (NEW.progress = 500) EXECUTE FUNCTION come_between()`);
  const scores = Array.from({ length: 510 }, (_, at) => 100 + at);
  const { id } = await imported(
    csv(...scores.map((score) => `2016-03-03,1,Ara A,${score},Ara B,99`)),
  );
  await service.sql('DROP FUNCTION come_between CASCADE');
  const rows = await service.sql(
    'SELECT scores[1] AS score, recording_number::int AS number FROM results WHERE origin_id = $1 ORDER BY 2',
    [id],
  );
  expect(rows.map(({ score }) => score)).toEqual(scores);
  // The numbers of the batch that was dropped are not used.
  expect(rows[500].number - rows[499].number).toBeGreaterThan(1);
});

test('an imported result is stored in short, and shown whole', async () => {
  const { id } = await imported(csv('2016-04-04,3,Kısa A,400,Kısa B,-5'));
  const [{ names, ...listed }] = (await stranger.get(`/games?origin=${id}`)).items;
  expect(listed).toMatchObject({
    status: 'settled',
    origin: { kind: 'import', id, round: 3 },
    ending: { playedOn: '2016-04-04' },
    seats: [
      { score: 400, place: 1 },
      { score: -5, place: 2 },
    ],
  });
  expect(await stranger.get(`/games/${listed.id}`)).toEqual({
    ...listed,
    receipt: expect.anything(),
  });
  expect(verify(await stranger.get(`/games/${listed.id}/record`)).problems).toEqual([]);

  const [stored] = await service.sql(
    `SELECT length(packed) + length(view::text) AS bytes, players FROM events
     JOIN games ON id = stream_id JOIN shared_parties ON game_id = id WHERE id = $1`,
    [listed.id],
  );
  expect(stored.players.map((playerId: string) => names[playerId])).toEqual(['Kısa A', 'Kısa B']);
  expect(stored.bytes).toBeLessThan(320);
});

test('a previewed file whose games have come in meanwhile is not started, and gives a fresh preview', async () => {
  const rows = ['2017-01-01,1,Ön A,400,Ön B,300', '2017-01-01,2,Ön A,410,Ön B,310'];
  const seen = await service.admin.post('/results/imports?preview=true', csv(...rows));
  await imported(csv(rows[0]!));
  const start = (expectedVersion: string) =>
    service.admin.call('POST', `/results/imports/${seen.id}/start`, { expectedVersion });

  const { status, body } = await start(seen.version);
  expect([status, body.preview]).toMatchObject([
    409,
    { stage: 'previewed', known: 1, newPlayers: 0 },
  ]);
  const doubleClick = await Promise.all([start(body.preview.version), start(body.preview.version)]);
  expect(doubleClick.map((answer) => answer.status)).toEqual([200, 200]);
  expect((await reaches(seen.id, 'done')).added).toBe(1);
});
