import { eventually } from '../testing/client.js';
import { useService } from '../testing/service.js';

const service = useService();
const { stranger } = service;

let days = 0;
/** One game for each pair, on a day of the file's own. The first of a pair wins. */
function fileOf(...pairs: string[][]) {
  const day = new Date(Date.UTC(2020, 0, 20 * ++days)).toISOString().slice(0, 10);
  const rows = pairs.map(
    ([one, other], at) => `${day},${at + 1},"${one}",${400 + days},"${other}",300`,
  );
  return ['date,round,player1,score1,player2,score2', ...rows, ''].join('\n');
}
const preview = (file: string) => service.admin.post('/results/imports?preview=true', file);
const finished = ({ id }: any) =>
  eventually(async () => {
    const upload = await service.admin.get(`/results/imports/${id}`);
    expect(upload).toMatchObject({ stage: 'done', ratingsPending: false });
    return upload;
  });
const imported = async (file: string, query = '') =>
  finished(await service.admin.post(`/results/imports${query}`, file));
const started = async ({ id }: any, choices: object[] = []) =>
  finished(await service.admin.post(`/results/imports/${id}/start`, { choices }));
const found = async (search: string) =>
  (await service.admin.get(`/players?search=${encodeURIComponent(search)}`)).items;
const gamesOf = async (search: string) =>
  (await found(search)).map(({ displayName, games }: any) => `${displayName} ${games}`);

test('every spelling of a name, and a former name, is one player in one file and in the next', async () => {
  const first = await imported(fileOf(['Ayşe Yılmaz', 'Rakip'], ['ayşe yılmaz', 'RAKİP']));
  expect(first).toMatchObject({ players: 2, newPlayers: 2 });
  const [{ playerId }] = await found('ayşe yılmaz');
  await service.admin.must('PUT', `/players/${playerId}/name`, { displayName: 'Ayşe Demir' });
  await imported(fileOf(['YILMAZ, AYŞE', 'Rakip'], ['Ayşe\u00a0Demir'.normalize('NFD'), 'Rakip']));
  expect(await gamesOf('ayşe')).toEqual(['Ayşe Demir 4']);
});

test('a row of a person against themselves is refused with its line', async () => {
  await imported(fileOf(['Eski Adı', 'Rakip']));
  const [{ playerId }] = await found('eski adı');
  await service.admin.must('PUT', `/players/${playerId}/name`, { displayName: 'Yeni Adı' });
  const file = fileOf(['Rakip', 'Biri'], ['Eski Adı', 'Yeni Adı'], ['Can Ak', 'AK, CAN']);
  const { status, body } = await service.admin.call('POST', '/results/imports', file);
  expect([status, body.problems.map(({ line, code }: any) => `${line} ${code}`)]).toEqual([
    400,
    ['3 same-person', '4 same-person'],
  ]);
});

test('a similar name is warned of, and stays apart unless it is joined', async () => {
  await imported(fileOf(['Gül Şimşek', 'Rakip'], ['Öykü Çelik', 'Rakip']));
  const [gul] = await found('Gül Şimşek');
  const upload = await preview(
    fileOf(
      ['Gul Simsek', 'Rakip'],
      ['Öykü Çelk', 'Rakip'],
      ['İpek Yeni', 'Rakip'],
      ['Ipek Yeni', 'Rakip'],
    ),
  );
  expect(upload.review.warnings).toMatchObject([
    { line: 2, code: 'similar-name', facts: { other: 'Gül Şimşek', number: gul.number } },
    { line: 3, code: 'similar-name', facts: { other: 'Öykü Çelik' } },
    { line: 5, code: 'similar-name', facts: { other: 'İpek Yeni', otherLine: 4 } },
  ]);
  const done = await started(upload, [
    { name: 'Gul Simsek', playerId: gul.playerId },
    { name: 'Ipek Yeni', playerId: null, isOtherName: true },
  ]);
  expect([upload.newPlayers, done.newPlayers]).toEqual([4, 2]);

  await imported(fileOf(['Gul Simsek', 'Rakip']));
  expect([await gamesOf('simsek'), await gamesOf('öykü'), await gamesOf('ipek')]).toEqual([
    ['Gül Şimşek 3'],
    ['Öykü Çelik 1', 'Öykü Çelk 1'],
    ['İpek Yeni 2'],
  ]);
});

test('no choice can make two opponents one player', async () => {
  await imported(fileOf(['Selin Aras', 'Rakip']));
  const [{ playerId }] = await found('Selin Aras');
  expect((await preview(fileOf(['Selin Aras', 'Selim Aras']))).review.similar).toEqual([]);
  const { id } = await preview(fileOf(['Selim Aras', 'Selin Araz']));
  const choices = ['Selim Aras', 'Selin Araz'].map((name) => ({ name, playerId }));
  expect(await service.admin.refusal('POST', `/results/imports/${id}/start`, { choices })).toBe(
    '422 duplicate-player',
  );
});

test('an account gets a history by a choice or a claim, and never by its name', async () => {
  const [named, chosen] = [await service.signUp('Ünlü Usta'), await service.signUp('Seçilen Üye')];
  const upload = await preview(fileOf(['Ünlü Usta', 'Seçilen Üye']));
  expect(upload.review.similar.map(({ candidates }: any) => candidates)).toEqual([
    [named.id],
    [chosen.id],
  ]);
  await started(upload, [{ name: 'Seçilen Üye', playerId: chosen.id }]);
  await imported(fileOf(['ÜNLÜ USTA', 'SEÇİLEN ÜYE']));
  const games = async ({ id }: any) => (await stranger.get(`/players/${id}`)).games;
  expect([await games(named), await games(chosen)]).toEqual([0, 2]);

  const newcomer = await service.signUp('Taze Üye');
  const event = await service.admin.post(
    '/tournaments/imports',
    fileOf(['Taze Üye', 'Seçilen Üye']),
  );
  expect(event.rows).toMatchObject([
    { match: 'new', similar: [{ playerId: newcomer.id }] },
    { match: 'known', candidates: [{ playerId: chosen.id }] },
  ]);

  const record = (await found('Ünlü Usta')).find(({ hasAccount }: any) => !hasAccount);
  await service.admin.post(`/players/${record.playerId}/merge`, { into: named.id });
  await imported(fileOf(['Usta, Ünlü', 'Rakip']));
  expect(await games(named)).toBe(3);
});

test('once a namesake appears, new games are asked about and stored ones are not', async () => {
  const file = fileOf(['Ali Kaya', 'Rakip']);
  await imported(file);
  const namesake = await service.admin.post('/players', {
    displayName: 'Ali Kaya',
    namesake: true,
  });
  expect((await imported(file)).added).toBe(0);
  const next = fileOf(['Ali Kaya', 'Rakip'], ['ali kaya', 'Rakip']);
  expect(await service.admin.refusal('POST', '/results/imports', next)).toBe('422 ambiguous-name');

  const upload = await preview(next);
  expect(upload.review.ambiguous).toHaveLength(1);
  await started(upload, [{ name: 'Ali Kaya', playerId: namesake.playerId }]);
  expect((await stranger.get(`/players/${namesake.playerId}`)).games).toBe(2);
  expect((await imported(file)).added).toBe(0);
  expect((await preview(fileOf(['Ali Kaya', 'Rakip']))).review).toMatchObject({
    ambiguous: [],
    similar: [{ name: 'Ali Kaya', playerId: namesake.playerId }],
  });
});

test('a school file masks its players, new and known', async () => {
  await imported(fileOf(['Bilinen Çocuk', 'Rakip']));
  await imported(fileOf(['Bilinen Çocuk', 'Yeni Çocuk']), '?masked=true');
  expect((await found('çocuk')).map(({ masked }: any) => masked)).toEqual([true, true]);
});

test.each([
  ['/results/imports', 'Unutulan'],
  ['/tournaments/imports', 'Atlanan'],
])('a school file that is sent to %s again, masked, masks its players', async (path, name) => {
  const file = fileOf([`${name} Kız`, `${name} Oğlan`]);
  for (const masked of [false, true]) {
    const upload = await service.admin.post(`${path}?masked=${masked}`, file);
    if (upload.stage) await finished(upload);
    expect(await found(name)).toMatchObject([{ masked }, { masked }]);
  }
});

test('a new person who is given the games of a masked one is masked too', async () => {
  const { id } = await imported(fileOf(['Karışan Öğrenci', 'Sıra Arkadaşı']), '?masked=true');
  const [{ playerId: from }] = await found('karışan');
  const move = { from, to: { newName: 'Karışan Öğrenci' }, reason: 'Adaş' };
  const { playerId } = await service.admin.post(`/results/imports/${id}/reassignment`, move);
  const [{ changes, names }] = (await service.admin.get('/officials-log?limit=1')).items;
  expect(changes).toEqual([{ field: 'player', playerId: null, before: from, after: playerId }]);
  expect(new Set([names[from], names[playerId]]).size).toBe(2);
  expect(await found('karışan')).toMatchObject([{ masked: true }, { masked: true }]);
});
