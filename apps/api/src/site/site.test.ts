import { eventually } from '../testing/client.js';
import { chunkOf, LOGO, pngOf } from '../testing/png.js';
import { useService } from '../testing/service.js';
import { TestTournament, rounds } from '../testing/tournament.js';

const service = useService();
const { stranger } = service;
const put = (path: string, body: unknown) => service.admin.must('PUT', path, body);
const search = (text: string, caller = stranger) =>
  caller.get(`/search?q=${encodeURIComponent(text)}`);
const namesOf = (items: any[]) => items.map((each) => each.displayName ?? each.name ?? each.club);

test('a new installation has no name of its own, and an empty home page', async () => {
  const nothing = { name: null, shortName: null, text: null, logo: null };
  expect(await stranger.get('/site')).toEqual(nothing);
  expect(await stranger.get('/home')).toEqual({
    ...{ running: [], upcoming: [], finished: [] },
    ...{ list: null, top: [], games: [] },
  });
});

describe("the site's own", () => {
  const logged = async () =>
    (await service.admin.get('/officials-log')).items
      .filter(({ action }: any) => action === 'changed-site')
      .map(({ changes }: any) => changes.map(({ field, after }: any) => [field, after]));

  test('name and text are tidied, and logged once though sent twice', async () => {
    const words = { name: ' Moda  Kulübü ', text: 'Her salı\r\n\r\n19.00’da.' };
    await Promise.all([put('/site', words), put('/site', words)]);
    const [name, text] = ['Moda Kulübü', 'Her salı 19.00’da.'];
    expect(await stranger.get('/site')).toEqual({ name, text, shortName: null, logo: null });
    expect(await logged()).toEqual([
      [
        ['siteName', name],
        ['siteText', text],
      ],
    ]);
  });

  test.each([
    ['name', 'a'.repeat(41)],
    ['name', 'Moda\u202e'],
    ['shortName', 'a'.repeat(13)],
    ['text', 'a'.repeat(241)],
  ])('%s is refused when it is too long or misleads', async (field, value) => {
    const words = { name: null, text: null, [field]: value };
    const { status, body } = await service.admin.call('PUT', '/site', words);
    expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining(field)]);
  });

  test('logo keeps only its picture, is cached for good, and goes when it is removed', async () => {
    const extra = [chunkOf('tEXt', Buffer.from('Author\0Ayşe'))];
    const file = Buffer.concat([pngOf(64, { extra }), Buffer.from('<script></script>')]);
    const { logo, name } = await put('/site/logo', file);
    const answer = await fetch(`${service.url}/api/v1/site/logo/${logo}`);
    expect([name, Buffer.from(await answer.arrayBuffer())]).toEqual(['Moda Kulübü', LOGO]);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      'content-type': 'image/png',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    await service.admin.must('DELETE', '/site/logo');
    expect(await stranger.refusal('GET', `/site/logo/${logo}`)).toBe('404 not-found');
    expect((await logged()).slice(0, 2)).toEqual([[['logo', null]], [['logo', logo]]]);
  });

  test.each([
    ['an SVG', Buffer.from('<svg onload="alert(1)"/>'), 'unsupported-media-type', 'PNG'],
    ['cut short', LOGO.subarray(0, -15), 'unreadable-file', 'cut short'],
    ['changed in a byte', Buffer.from(LOGO).fill(9, 44, 45), 'unreadable-file', 'damaged'],
    ['short of pixels', pngOf(64, { rows: 63 }), 'unreadable-file', 'damaged'],
    ['far fuller than it says', pngOf(64, { rows: 100_000 }), 'unreadable-file', 'damaged'],
    ['of no size', pngOf(0), 'unreadable-file', 'damaged'],
    ['too wide', pngOf(1025), 'too-large', '1024 pixels'],
    ['too heavy', Buffer.alloc(1024 * 1024 + 1), 'too-large', '1 MB'],
  ])('logo is refused when it is %s', async (_, file, code, cause) => {
    const { body } = await service.admin.call('PUT', '/site/logo', file);
    expect(body).toMatchObject({ code, detail: expect.stringContaining(cause) });
  });
});

describe('with a history', () => {
  let cup: TestTournament, final: string;
  const idOf = async (name: string) => (await search(name)).players.items[0].playerId;
  const MASKED = expect.stringMatching(/^S\. Ç\. #\d+$/);

  async function begun(settings: object, entrants: object[]) {
    const event = await TestTournament.create(service.admin, { rounds: rounds(1), ...settings });
    await event.mark((await event.post('/entrants', { entrants })).added, 'checked-in');
    await event.publish(1);
    return event;
  }

  beforeAll(async () => {
    cup = await begun({ name: 'Işıklı Kupa', venue: 'Üsküdar' }, [
      { name: 'Işık Öztürk', club: 'Işıklar Lisesi' },
      { name: 'Saklı Çocuk', birthYear: new Date().getFullYear() - 10 },
    ]);
    final = (await cup.slip([1, 2], [400, 300], { round: 1 })).gameId;
    await cup.post('/finish');
    const pair = [{ name: 'Eski Ad' }, { name: 'Giden Kişi' }];
    await begun({ name: 'Süren Lig' }, pair);
    await begun({ name: 'Işıklı Gizli Lig', unlisted: true }, pair);
    for (const [name, startsOn, unlisted] of [
      ['Uzak', '2999-06-01'],
      ['Yakın', '2998-06-01'],
      ['Gizli', '2998-01-01', true],
      ['Unutulan', '2001-01-01'],
    ])
      await TestTournament.create(service.admin, { name, startsOn, unlisted });
    await eventually(async () =>
      expect((await stranger.get('/leaderboard')).items).toHaveLength(2),
    );
  });

  test('the home page has what is on, what is next and the champions, and nothing unlisted', async () => {
    const { running, upcoming, finished, list, top } = await stranger.get('/home');
    expect([running, upcoming, finished, finished[0].champions, top].map(namesOf)).toEqual([
      ['Süren Lig'],
      ['Yakın', 'Uzak'],
      ['Işıklı Kupa'],
      ['Işık Öztürk'],
      ['Işık Öztürk', MASKED],
    ]);
    expect(list).toBeNull();
  });

  test('an amendment changes the champion but not the official list, and masks hold for an admin', async () => {
    await service.admin.post('/rating-lists', { name: 'Boş', asOf: '2020-01-01' });
    expect((await stranger.get('/home')).list).toBeNull();
    const asOf = (await stranger.get(`/games/${final}`)).ending.playedOn;
    await service.admin.post('/rating-lists', { name: 'Mart', asOf });
    await service.admin.post(`/games/${final}/amendment`, {
      scores: [350, 450],
      reason: 'Ters',
    });
    await eventually(async () => {
      const { finished, list, top } = await service.admin.get('/home');
      expect([list.name, namesOf(top), namesOf(finished[0].champions)]).toEqual([
        'Mart',
        ['Işık Öztürk', MASKED],
        [MASKED],
      ]);
    });
  });

  test('one search finds a player, a club, a tournament and a word, from any keyboard', async () => {
    for (const text of ['ışık', 'ISIK', 'isik']) {
      const { players, clubs, tournaments } = await search(text);
      expect([players, clubs, tournaments].map(({ items }) => namesOf(items))).toEqual([
        ['Işık Öztürk'],
        ['Işıklar Lisesi'],
        ['Işıklı Kupa'],
      ]);
    }
    expect(namesOf((await search('uskudar kupa')).tournaments.items)).toEqual(['Işıklı Kupa']);
    expect((await search('ışık')).word).toMatchObject({ valid: true, words: ['IŞIK'] });
    expect((await search('isik')).word).toMatchObject({ valid: false, words: ['İSİK'] });
  });

  test.each(['%', ',', 'ış?k', 'ışık ev', '\u0301'])(
    'a search for %s is no pattern',
    async (text) => {
      const none = { items: [], more: false };
      expect(await search(text)).toEqual({
        players: none,
        clubs: none,
        tournaments: none,
        word: null,
      });
    },
  );

  test('a search finds no guest, by name or by number', async () => {
    const { displayName, number } = await stranger.get(`/players/${(await service.guest()).id}`);
    for (const text of [displayName, `#${number}`])
      expect((await search(text)).players.items).toEqual([]);
  });

  test('a search knows a former name, and no masked or erased one even for an admin', async () => {
    await put(`/players/${await idOf('Eski Ad')}/name`, { displayName: 'Yeni Ad' });
    expect(namesOf((await search('eski')).players.items)).toEqual(['Yeni Ad']);
    await service.admin.post(`/players/${await idOf('Giden')}/erasure`);
    for (const text of ['Saklı Çocuk', 'sakli', 'Giden Kişi'])
      expect((await search(text, service.admin)).players.items).toEqual([]);
  });
});
