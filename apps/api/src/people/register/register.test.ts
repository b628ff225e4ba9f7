import { verifyRecord } from '@istaka/record';
import { createHash } from 'node:crypto';
import { nodeCryptography } from '../../platform/index.js';
import { eventually, type Client } from '../../testing/client.js';
import { settled } from '../../testing/online-game.js';
import { PASSWORD, useService } from '../../testing/service.js';
import { TestTournament } from '../../testing/tournament.js';

const service = useService();
const { stranger } = service;
const THIS_YEAR = new Date().getFullYear();

const resultOf = (...players: (string | object)[]) => ({
  players: players.map((name) => (typeof name === 'string' ? { name } : name)),
  scores: [400, 300],
});
async function win(...players: (string | object)[]) {
  const { id, seats } = await service.admin.post('/results', resultOf(...players));
  await settled(stranger, id);
  return { id, winner: seats[0].playerId, loser: seats[1].playerId };
}
const add = async (displayName: string, details = {}): Promise<string> =>
  (await service.admin.post('/players', { displayName, ...details })).playerId;
const put = (id: string, what: string, body: object) =>
  service.admin.must('PUT', `/players/${id}/${what}`, body);
const search = async (text: string, caller: Client = stranger) =>
  (await caller.get(`/players?search=${encodeURIComponent(text)}`)).items.map(
    ({ playerId }: any) => playerId,
  );
const numberOf = async (id: string) => (await stranger.get(`/players/${id}`)).number;

describe('one matcher', () => {
  test('takes every spelling of a name for the same person, in results, sheets, lists and search', async () => {
    const { winner } = await win('Kâmil Işık', 'Rakip');
    const event = await TestTournament.create(service.admin);
    for (const name of [
      'kâmil ışık',
      'KAMİL IŞIK',
      'Kamil\u00a0 Işık',
      'Kâmil Işık'.normalize('NFD'),
      'Işık, Kamil',
    ]) {
      const sheet = await service.admin.post('/recorded-games', resultOf(name, 'Rakip'));
      const { rows } = await event.post('/entrants', { entrants: [{ name }], preview: true });
      const found = [
        (await win(name, 'Rakip')).winner,
        sheet.seats[0].playerId,
        rows[0].candidates[0].playerId,
        ...(await search(name)),
      ];
      expect([name, found]).toEqual([name, Array(4).fill(winner)]);
    }
  });

  test('makes one player of a new name that arrives in several ways at once', async () => {
    const event = await TestTournament.create(service.admin);
    await Promise.all([
      ...['Bir', 'İki', 'Üç'].map((rival) => win('Aynı Anda', `${rival} Karşı`)),
      service.admin.post('/recorded-games', resultOf('AYNI ANDA', 'Dört Karşı')),
      event.post('/entrants', { entrants: [{ name: 'aynı anda' }] }),
    ]);
    expect(await search('aynı anda')).toHaveLength(1);
  });

  test('refuses a result of a person against themselves, however they are named', async () => {
    const [kept, gone] = [await add('Sena Er'), await add('Sena Ersoy')];
    await service.admin.post(`/players/${gone}/merge`, { into: kept });
    for (const pair of [
      ['Yepyeni Biri', 'BİRİ, YEPYENİ'],
      ['sena er', { playerId: kept }],
      [{ playerId: gone }, { playerId: kept }],
      ['Sena Ersoy', 'Sena Er'],
    ]) {
      expect(await service.admin.refusal('POST', '/results', resultOf(...pair))).toBe(
        '422 duplicate-player',
      );
    }
    expect(await search('Yepyeni')).toEqual([]);
  });

  test('warns of a name on a list that may be a known one, and keeps the two apart', async () => {
    const known = await add('Gülşah Öztürk');
    const alike = async (caller: Client) =>
      (await caller.get('/players?search=gülşan+öztürk&similar=true')).items.length;
    expect([await alike(service.admin), await alike(stranger)]).toEqual([1, 0]);
    const event = await TestTournament.create(service.admin);
    const entrants = ['Gulsah Ozturk', 'Gülşah Öztrük', 'Gülay Öztürk', 'GÜLAY ÖZTÜRK'];
    const { rows, warnings } = await event.post('/entrants', {
      entrants: entrants.map((name) => ({ name })),
    });
    expect(rows.map((row: any) => [row.match, row.similar[0]?.playerId])).toEqual([
      ['new', known],
      ['new', known],
      ['new', undefined],
      ['entered', undefined],
    ]);
    expect(warnings.map(({ line, code }: any) => `${line} ${code}`)).toEqual([
      '1 similar-name',
      '2 similar-name',
    ]);
  });

  test.each([
    'Istaka Bot',
    'ISTAKA  BOT',
    'ıstaka-bot',
    'Istaka B0t',
    'Bot, Istaka',
    'lstaka Bot 2',
  ])('gives nobody the name %s', async (name) => {
    const account = { username: 'sahte', password: PASSWORD, displayName: name };
    const event = await TestTournament.create(service.admin);
    expect([
      await stranger.refusal('POST', '/accounts', account),
      await service.admin.refusal('POST', '/players', { displayName: name }),
      await service.admin.refusal('POST', '/results', resultOf(name, 'Rakip')),
      await service.admin.refusal('PUT', `/players/${service.admin.id}/name`, account),
      await event.refusal('/entrants', { entrants: [{ name }] }),
    ]).toEqual(Array(5).fill('422 name-reserved'));
  });
});

test('a renamed player is still found by the old name, until it is forgotten, and their record verifies', async () => {
  const { id, winner } = await win('Elif Kaya', 'Rakip');
  for (let attempt = 0; attempt < 2; attempt++)
    await put(winner, 'name', { displayName: 'Elif Demirci' });

  const record = await stranger.get(`/games/${id}/record`);
  expect(record.names[winner]).toBe('Elif Demirci');
  expect(verifyRecord(record, { cryptography: nodeCryptography })).toMatchObject({ valid: true });
  expect([await search('elif kaya'), await search('demirci')]).toEqual([[winner], [winner]]);
  expect((await win('ELİF KAYA', 'Rakip')).winner).toBe(winner);
  await eventually(async () =>
    expect((await stranger.get('/leaderboard?search=elif+kaya')).items).toMatchObject([
      { displayName: 'Elif Demirci', games: 2 },
    ]),
  );
  expect((await service.admin.get(`/players/${winner}/details`)).formerNames).toEqual([
    'Elif Kaya',
  ]);

  await put(winner, 'details', { forgetNames: ['Elif Kaya'] });
  expect(await search('elif kaya')).toEqual([]);
});

test('a player with more former names than an index holds is renamed, rated and found', async () => {
  // A hash does not compress, and this one letter becomes 33 bytes in a search key.
  const nameAt = (at: number) => createHash('sha512').update(`${at}`).digest('hex').slice(0, 80);
  const longest = 'ﷺ'.repeat(80);
  const id = await add(nameAt(0));
  for (let at = 1; at <= 40; at++) await put(id, 'name', { displayName: nameAt(at) });
  expect((await service.admin.get(`/players/${id}/details`)).formerNames).toHaveLength(40);
  expect(await search(nameAt(17).slice(0, 40))).toEqual([id]);

  expect((await win(nameAt(0), longest)).winner).toBe(id);
  await eventually(async () =>
    expect((await stranger.get(`/leaderboard?search=${nameAt(39)}`)).items).toMatchObject([
      { playerId: id, games: 1 },
    ]),
  );
});

describe('namesakes', () => {
  test('are made only on purpose, are never guessed between, and are named by number', async () => {
    const one = await add('Ali Kaya', { club: 'Bursa' });
    expect(await service.admin.refusal('POST', '/players', { displayName: 'ali kaya' })).toBe(
      '422 name-known',
    );
    const other = await add('Ali Kaya', { club: 'İzmir', namesake: true });
    const [first, second] = [await numberOf(one), await numberOf(other)];
    expect(second).toBe(first + 1);
    expect(await service.admin.refusal('POST', '/results', resultOf('Ali Kaya', 'Rakip'))).toBe(
      '422 ambiguous-name',
    );

    const game = await win(`Ali Kaya #${second}`, `kaya, ali #${first}`);
    expect([game.winner, game.loser]).toEqual([other, one]);
    expect((await stranger.get(`/games/${game.id}/replay`)).names).toEqual({
      [one]: `Ali Kaya #${first}`,
      [other]: `Ali Kaya #${second}`,
    });
    expect(await search(`#${second}`)).toEqual([other]);
    // Another site's numbers are not ours.
    expect((await win(`Veli Kaya #${first}`, 'Rakip')).winner).not.toBe(one);
  });

  test('and longer names come after the exact match, on every page', async () => {
    for (const name of ['Ada Nur Tan', 'Nur Tandoğan', 'Nür Tan', 'Nur Tan', 'Aynur Tan'])
      await add(name);
    const names = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await stranger.get(`/players?search=nur+tan&limit=2&cursor=${cursor}`);
      names.push(...page.items.map(({ displayName }: any) => displayName));
      cursor = page.next;
    }
    expect(names).toEqual(['Nur Tan', 'Nür Tan', 'Ada Nur Tan', 'Aynur Tan', 'Nur Tandoğan']);
  });

  test('are listed as likely doubles, unless they have met or an official has told them apart', async () => {
    const doubles = async () =>
      (await service.admin.get('/likely-doubles?limit=200')).items
        .filter(({ one }: any) => one.displayName.includes('Çiftçi'))
        .map(({ code, one, other }: any) => [code, one.displayName, other.displayName]);
    const [hale, again] = [await add('Hale Çiftçi'), await add('hale çiftçi', { namesake: true })];
    await add('Şule Çiftçi');
    await add('Sule Ciftci');
    await win('Berk Çiftçi', 'Berke Çiftçi');
    const similar = ['similar-name', 'Şule Çiftçi', 'Sule Ciftci'];
    expect(await doubles()).toEqual([['same-name', 'Hale Çiftçi', 'hale çiftçi'], similar]);

    await service.admin.must('PUT', `/players/${again}/distinct-from/${hale}`);
    expect(await doubles()).toEqual([similar]);
  });
});

describe('a masked name', () => {
  test('is in no public answer or export, and is whole for officials', async () => {
    const [assistant, member] = await service.players(2);
    const event = await TestTournament.create(service.admin);
    await event.put('/staff', { assistants: [assistant!.id], referees: [] });
    const child = { name: 'Zümrüt Yavrucak', birthYear: THIS_YEAR - 12, city: 'Sinop' };
    await event.mark(
      (await event.post('/entrants', { entrants: [child, { name: 'Rakip' }] })).added,
      'checked-in',
    );
    await event.publish(1);
    const { gameId } = await event.slip([1, 2], [999, 300], { confirmed: true });
    const [id, rival] = (await event.get()).entrants.map(({ playerId }: any) => playerId);
    const file = '#player1 a Zümrüt Yavrucak\n#player2 b Rakip\n>a: ADET 8H ADET +12 12\n';
    await service.admin.post(`/game-files?finished=true&game=${gameId}`, file);
    await service.admin.post(`/games/${gameId}/disputes`, { kind: 'score', reason: 'Sayım' });
    await eventually(async () => expect((await stranger.get(`/players/${id}`)).games).toBe(1));

    const number = await numberOf(id);
    const atEvent = [
      '',
      '/standings',
      ...['tsh', 'tou', 'csv'].map((format) => `/export?format=${format}`),
    ];
    const paths = [
      ...['', '/export', `?search=${number}`].map((rest) => `/leaderboard${rest}`),
      ...['replay', 'record', 'audit', 'gcg'].map((rest) => `/games/${gameId}/${rest}`),
      ...['rating-changes', 'head-to-head'].map((rest) => `/players/${rival}/${rest}`),
      ...[
        `/players/${id}`,
        `/players?search=${number}`,
        `/games?player=${id}`,
        '/records',
        '/disputes',
      ],
      ...atEvent.map(event.path),
    ];
    const text = async (caller: Client, path: string) => JSON.stringify(await caller.get(path));
    for (const path of paths) {
      expect([path, await text(service.admin, path)]).toEqual([
        path,
        expect.stringContaining(child.name),
      ]);
      for (const caller of [stranger, member!]) {
        const shown = await text(caller, path);
        expect([path, shown]).toEqual([path, expect.stringContaining(`Z. Y. #${number}`)]);
        expect([path, shown]).toEqual([
          path,
          expect.not.stringMatching(/Zümrüt|Yavrucak|Sinop|birthYear/),
        ]);
      }
    }
    for (const rest of atEvent)
      expect(await text(assistant!, event.path(rest))).toContain(child.name);

    expect([await search('yavrucak'), await search('yavrucak', service.admin)]).toEqual([[], [id]]);
    expect((await stranger.get('/leaderboard?search=yavrucak')).items).toEqual([]);
    expect(await text(stranger, '/players?limit=200')).not.toContain(id);
    expect((await win(`Z. Y. #${number}`, 'Rakip')).winner).toBe(id);
  });

  test('ends after the year in which a player turns 18, unless they ask for it', async () => {
    const account = await service.signUp('Ece Genç');
    const isMasked = async () => (await stranger.get(`/players/${account.id}`)).masked;
    const ask = (wantsMask: boolean) =>
      account.must('PUT', `/players/${account.id}/mask`, { wantsMask });
    await put(account.id, 'details', { birthYear: THIS_YEAR - 18 });
    await ask(false);
    expect(await isMasked()).toBe(true);
    await put(account.id, 'details', { birthYear: THIS_YEAR - 19 });
    expect(await isMasked()).toBe(false);
    await ask(true);
    expect(await account.get(`/players/${account.id}/details`)).toMatchObject({
      displayName: 'Ece Genç',
      publicName: `E. G. #${await numberOf(account.id)}`,
      birthYear: THIS_YEAR - 19,
    });
  });

  test('is not placed in the alphabet by a cursor that names it', async () => {
    const id = await add('Nazlı Saklı', { wantsMask: true });
    const next = await add('Nazmi Ak');
    const path = `/players?limit=1&cursor=${Buffer.from(JSON.stringify(id)).toString('base64url')}`;
    expect((await service.admin.get(path)).items).toMatchObject([{ playerId: next }]);
    expect((await stranger.get(path)).items).toEqual([]);
  });

  test('is not lost to a namesake of another age, on a list or in a merge', async () => {
    const child = await add('Zehra Küçük', { birthYear: THIS_YEAR - 10 });
    const event = await TestTournament.create(service.admin);
    const row = { name: 'Zehra Küçük', birthYear: 1970 };
    expect(await event.refusal('/entrants', { entrants: [row] })).toBe('422 ambiguous-name');
    await event.post('/entrants', { entrants: [{ ...row, player: child }] });
    expect(await search('zehra küçük')).toEqual([]);

    const adult = await add('Zehra Küçük', { birthYear: 1970, namesake: true });
    await service.admin.post(`/players/${child}/merge`, { into: adult });
    expect(await search('zehra küçük')).toEqual([]);
  });

  test('follows from a birth year on a list that is sent again', async () => {
    const event = await TestTournament.create(service.admin);
    for (const birthYear of [undefined, THIS_YEAR - 9, THIS_YEAR - 9])
      await event.post('/entrants', { entrants: [{ name: 'Yaşı Sonradan', birthYear }] });
    expect((await stranger.get(event.path())).entrants).toMatchObject([
      { name: expect.stringMatching(/^Y\. S\. #\d+$/) },
    ]);
  });

  test('is given to a whole list at once, and a tournament can be left out of public lists', async () => {
    const event = await TestTournament.create(service.admin, { unlisted: true });
    await event.post('/entrants/file?masked=true', 'Minik Öğrenci\n');
    const [{ name, playerId, maskedName }] = (await stranger.get(event.path())).entrants;
    expect([name, maskedName]).toEqual([expect.stringMatching(/^M\. Ö\. #\d+$/), null]);
    expect((await service.admin.get(event.path())).entrants).toMatchObject([
      { name: 'Minik Öğrenci', maskedName: name },
    ]);

    const lists = (caller: Client, path: string) =>
      caller.get(path).then(({ items }) => items.some(({ id }: any) => id === event.id));
    const seen = async () => [
      await lists(stranger, '/tournaments?limit=200'),
      await lists(stranger, '/tournaments?limit=200&mine=true'),
      await lists(stranger, `/players/${playerId}/tournaments`),
      await lists(service.admin, '/tournaments?limit=200&mine=true'),
    ];
    const settings = { name: 'Okul', startsOn: '2026-03-04', rounds: [{ system: 'swiss' }] };
    await event.put('/settings', settings);
    expect(await seen()).toEqual([false, false, false, true]);
    await event.put('/settings', { ...settings, unlisted: false });
    expect(await seen()).toEqual([true, false, true, true]);
  });
});

describe('an entrant', () => {
  const clubsAt = async (event: TestTournament) => [
    (await event.get()).entrants[0].club,
    (await event.standing(1)).club,
  ];

  test('keeps the club that they played for at each event', async () => {
    const events = [];
    for (const club of ['Kadıköy', undefined, 'Çankaya']) {
      const event = await TestTournament.create(service.admin);
      await event.post('/entrants', { entrants: [{ name: 'Gezgin Oyuncu', club }] });
      await event.mark([1], 'checked-in');
      events.push(event);
    }
    expect(await clubsAt(events[1]!)).toEqual(['Kadıköy', 'Kadıköy']);
    await events[1]!.post('/entrants/changes', { entrants: [1], club: null });
    expect(await Promise.all(events.map(clubsAt))).toEqual([
      ['Kadıköy', 'Kadıköy'],
      [null, null],
      ['Çankaya', 'Çankaya'],
    ]);
    const [id] = await search('Gezgin Oyuncu');
    expect((await stranger.get(`/players/${id}`)).club).toBe('Çankaya');
  });

  test('who is deleted leaves no ghost in the register, and frees their licence number', async () => {
    const [known] = [await add('Kayıtlı Kalır'), await win('Oynamış Kalır', 'Rakip')];
    const event = await TestTournament.create(service.admin);
    const entrants = [
      { name: 'Yanlış Kalır', licence: '77' },
      { name: 'Kayıtlı Kalır' },
      { name: 'Oynamış Kalır' },
    ];
    await event.post('/entrants', { entrants });
    const ghost = (await event.get()).entrants[0].playerId;
    for (const number of [1, 2, 3])
      await service.admin.must('DELETE', event.path(`/entrants/${number}`));
    expect(await search('kalır')).toEqual([known, ...(await search('oynamış'))]);

    const { rows } = await event.post('/entrants', {
      entrants: [{ name: 'Doğru Ad', licence: '77' }],
    });
    expect(rows[0].match).toBe('new');
    await event.post('/entrants', { entrants: [{ name: 'Yanlış Kalır', player: ghost }] });
    expect(await search('yanlış kalır')).toEqual([ghost]);
  });
});

describe('a merge, and its undoing,', () => {
  const merge = (id: string, into: string) => service.admin.post(`/players/${id}/merge`, { into });
  const undo = (id: string) => service.admin.must('DELETE', `/players/${id}/merge`);

  test('keep claims, the club and a mask', async () => {
    const record = await add('Eski Tuna', { club: 'Edirne', wantsMask: true });
    const [other, account] = [await add('Diğer Tuna'), await service.signUp('Yeni Tuna')];
    const claimed = async () =>
      (await account.get('/claims')).items.map((claim: any) => claim.playerId);
    await account.post(`/players/${record}/claims`, {});
    await merge(record, other);
    expect(await claimed()).toEqual([other]);
    await undo(record);
    expect(await claimed()).toEqual([record]);

    await merge(record, other);
    const [claim] = (await account.get('/claims')).items;
    expect(claim).toMatchObject({ playerClub: 'Edirne', playerNumber: await numberOf(other) });
    await service.admin.post(`/claims/${claim.id}/decision`, { approved: true });
    expect(await stranger.get(`/players/${record}`)).toMatchObject({
      playerId: account.id,
      club: 'Edirne',
      masked: true,
    });
    await undo(other);
    expect(await stranger.get(`/players/${account.id}`)).toMatchObject({
      club: null,
      masked: false,
    });
    expect(await stranger.get(`/players/${other}`)).toMatchObject({ club: 'Edirne', masked: true });
  });

  test('bring back the entry that was withdrawn or deleted for it, and no other', async () => {
    const event = await TestTournament.of(service.admin, 6);
    const tables = await event.publish(1);
    const [one, twin, left] = tables.map(([entrant]) => entrant!) as [number, number, number];
    await event.mark([left], 'withdrawn');
    await event.post('/entrants', {
      entrants: [{ name: 'Geç Kalan', club: 'Ordu', rating: 1777 }],
    });
    const before = (await event.get()).entrants;
    const idOf = (number: number) => before[number - 1].playerId;

    for (const number of [twin, left, 7]) await merge(idOf(number), idOf(one));
    await event.mark([twin], 'withdrawn');
    await service.admin.must('DELETE', event.path('/entrants/7'));
    for (const number of [twin, left, 7]) await undo(idOf(number));
    expect((await event.get()).entrants).toEqual([
      ...before.slice(0, 6),
      { ...before[6], number: 8 },
    ]);
  });
});
