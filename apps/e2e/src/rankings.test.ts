import { readFile } from 'node:fs/promises';
import { eventually } from './testing/game-page.js';
import {
  checkPage,
  describeInChromium,
  hydrated,
  open,
  playOn,
  START_TIMEOUT_MS,
  startGame,
} from './testing/index.js';
import { describeRatingLists } from './testing/rating-lists.js';
import { field, fileOf, Hall, rowsOf, shown } from './testing/refereeing/hall.js';

jest.setTimeout(START_TIMEOUT_MS);

const HEADER = 'tarih;tur;oyuncu1;puan1;oyuncu2;puan2';
const HISTORY = [
  HEADER,
  '2019-03-09;1;IŞIK;412;Çağla;388',
  ...Array.from({ length: 10 }, (_, at) => `2020-05-${10 + at};1;Ömer;${450 + at};Çağla;350`),
  '2021-06-01;1;Deniz;399;Ümit;377',
  '2021-06-01;2;Deniz;;Ümit;',
].join('\r\n');

// The tests follow one history from its upload to its withdrawal, so they run in order.
describeInChromium('rankings and history', () => {
  const hall = new Hall();
  let admin, stranger, namesakes, importPath, deskPath;
  const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
  const follow = (within, name) => within.getByRole('link', { name, exact: true }).first().click();
  const expectRanking = (expected) =>
    eventually(async () => expect(await rowsOf(stranger, 'Sıralama')).toEqual(expected));
  const idOf = async (name) => (await hall.admin.get(`/players?search=${name}`)).items[0].playerId;
  const numbered = async (name) =>
    `${name} #${(await hall.admin.get(`/players/${await idOf(name)}`)).number}`;
  const preview = async (text, day = '') => {
    await open(admin, '/admin/imports');
    await field(admin, 'Sonuç dosyası').setInputFiles(fileOf('sonuçlar.csv', text));
    await field(admin, 'Tarihsiz satırların günü').fill(day);
    await press(admin, 'Önizle');
  };

  beforeAll(async () => {
    await hall.open();
    ({ admin, stranger } = hall.pages);
    namesakes = await hall.signUp('Deniz', 'Deniz');
  });
  afterAll(() => hall.close());

  test('without results, the pages say so, and only an admin may import', async () => {
    for (const path of ['/leaderboard', '/records']) {
      await open(stranger, path);
      await shown(stranger, 'Henüz reytingli oyun oynanmadı.');
    }
    await checkPage(stranger, 'records-empty');
    await open(hall.pages.referee, '/admin/imports');
    await shown(hall.pages.referee, 'Bunun için yetkiniz yok.');
  });

  test('a faulty file is refused by line, and undated rows are given a day', async () => {
    const undated = `${HEADER}\n;1;A;400;B;300`;
    await preview(`${undated}\n2090-01-01;1;A;400;B;300`);
    await shown(admin, 'Satır 2: Bu oyunun tarihi yok.');
    await shown(admin, 'Satır 3: Oyunun tarihi gelecekte.');
    await checkPage(admin, 'import-refused');
    await preview(undated, '2018-02-03');
    await shown(admin, 'Dönem: 3 Şub 2018');
  });

  test('a history is previewed, asks about a namesake, and is imported', async () => {
    await preview(HISTORY);
    await admin.getByText('Yeni adlar (4)').click();
    await shown(admin, 'IŞIK');
    await shown(admin, 'Satır 14:');
    expect(await admin.getByRole('button', { name: 'Aktarımı başlat' }).isDisabled()).toBe(true);
    await checkPage(admin, 'import-preview');
    await admin.locator(`label:has(a[href$="${namesakes[1].id}"])`).getByText('Deniz').click();
    await press(admin, 'Aktarımı başlat');
    await shown(admin, 'Aktarım bitti; reytingler güncel.');
    const results = await rowsOf(admin, 'Aktarılan sonuçlar');
    expect(results).toHaveLength(12);
    expect([results[0], results[11]]).toEqual([
      '1 Haz 2021 Deniz 399 – Ümit 377 Düzelt',
      '9 Mar 2019 IŞIK 412 – Çağla 388 Düzelt',
    ]);
    expect((await hall.admin.get(`/players/${namesakes[1].id}`)).games).toBe(1);
    await checkPage(admin, 'import-done');
    importPath = new URL(admin.url()).pathname;

    await preview(HISTORY);
    await shown(admin, 'Bu dosyada eklenecek yeni bir oyun yok.');
  });

  test('the leaderboard finds IŞIK from isik, and keeps its filters in the address', async () => {
    await open(stranger, '/leaderboard');
    expect(await rowsOf(stranger, 'Sıralama')).toHaveLength(5);
    await checkPage(stranger, 'leaderboard');
    await field(stranger, 'Oyuncu ara').pressSequentially('isik');
    await expectRanking([`2 ${await numbered('IŞIK')} 1520 ? +20 1 %100`]);
    const html = await (await stranger.request.get(stranger.url())).text();
    expect([html.includes('>IŞIK</a>'), html.includes('Ömer')]).toEqual([true, false]);

    await field(stranger, 'Oyuncu ara').fill('');
    await field(stranger, 'En az 10 oyunu olanlar').click();
    await expectRanking([
      expect.stringMatching(/^1 Ömer #\d+ \d+ \+/),
      expect.stringMatching(/^2 Çağla #\d+ \d+ −/),
    ]);
    await field(stranger, 'Son bir yılda oynayanlar').click();
    await shown(stranger, 'Bu filtrelere uyan oyuncu yok.');
  });

  test('the ranking of a past day is shown, and exported in Turkish', async () => {
    await open(stranger, '/leaderboard');
    await field(stranger, 'Geçmiş bir tarihte').fill('2019-12-31');
    await expectRanking([
      `1 ${await numbered('IŞIK')} 1520 ? +20 1 %100`,
      `2 ${await numbered('Çağla')} 1480 ? −20 1 %0`,
    ]);
    await checkPage(stranger, 'leaderboard-past');
    const [file] = await Promise.all([
      stranger.waitForEvent('download'),
      follow(stranger, 'CSV olarak indir'),
    ]);
    const lines = (await readFile(await file.path(), 'utf8')).trim().split(/\r?\n/);
    expect(lines).toEqual([
      expect.stringContaining('sıra;ad;'),
      expect.stringMatching(/^1;IŞIK;;1520/),
      expect.stringMatching(/^2;Çağla;;1480/),
    ]);
    await press(stranger, 'Bugüne dön');
    await shown(stranger, 'Ömer');
    expect(await field(stranger, 'Geçmiş bir tarihte').inputValue()).toBe('');
  });

  test('a player’s page has a chart, every change with its arithmetic, and rivals', async () => {
    await open(stranger, `/players/${await idOf('cagla')}`);
    const chart = stranger.getByRole('slider', { name: /^Reyting grafiği: .*en yüksek 1480/ });
    expect(await chart.getAttribute('aria-valuetext')).toBe('1480, 9 Mar 2019');
    await chart.press('ArrowRight');
    expect(await chart.getAttribute('aria-valuetext')).toBe('1461, 10 May 2020');
    await shown(stranger, '1461 · 10 May 2020');
    await checkPage(stranger, 'player');
    await press(stranger, 'Daha fazla göster');
    await shown(stranger, '1500 + 40 × (0 − 0,5) = 1480');
    await stranger.getByRole('tab', { name: 'Rakipler' }).click();
    expect(await rowsOf(stranger, 'Rakipler')).toEqual([
      `${await numbered('Ömer')} 0 0 10 −1.045`,
      `${await numbered('IŞIK')} 0 0 1 −24`,
    ]);
    await checkPage(stranger, 'player-rivals');
    await stranger.getByRole('tab', { name: 'Turnuvalar' }).click();
    await shown(stranger, 'Henüz bir turnuvaya katılmadı.');
  });

  test('ratings follow an amended result', async () => {
    await open(admin, importPath);
    await admin.getByRole('combobox', { name: 'Oyuncuya göre filtrele' }).fill('isik');
    await admin.getByRole('option', { name: /IŞIK/ }).click();
    await eventually(async () => expect(await rowsOf(admin, 'Aktarılan sonuçlar')).toHaveLength(1));
    await press(admin, 'Düzelt: IŞIK 412 – Çağla 388');
    const dialog = admin.getByRole('dialog');
    await press(dialog, 'Puanların yerini değiştir');
    await field(dialog, 'Gerekçe').fill('Puanlar ters yazılmış');
    await press(dialog, 'Etkisini gör');
    await shown(dialog, /1\.?480/);
    await checkPage(admin, 'import-amend');
    await press(dialog, 'Düzelt');
    await shown(dialog, 'Sonuç düzeltildi.');
    await eventually(async () => {
      await open(stranger, '/leaderboard?search=isik');
      expect(await rowsOf(stranger, 'Sıralama')).toEqual([
        expect.stringContaining(`${await numbered('IŞIK')} 1480 ? −20`),
      ]);
    });
  });

  test('a player claims a record, whose address leads to theirs once an admin agrees', async () => {
    const [claimant] = await hall.signUp('Işık Yalın');
    const page = await hall.visit(claimant);
    const { playerId } = (await hall.admin.get('/leaderboard?search=isik')).items[0];
    await open(page, `/players/${playerId}`);
    await press(page, 'Bu kayıt benim');
    await field(page, 'Yöneticiye not').fill('2019’da oynadım');
    await checkPage(page, 'player-claim');
    await press(page, 'Talebi gönder');
    await shown(page, 'Talebiniz yönetici onayını bekliyor');
    const [claim] = (await hall.admin.get('/claims')).items;
    expect(claim.note).toBe('2019’da oynadım');
    await hall.admin.post(`/claims/${claim.id}/decision`, { approved: true });
    await page.reload();
    expect(page.url()).toBe(`${hall.url}/players/${claimant.id}`);
  });

  test('a record play leads to its turn', async () => {
    const players = await hall.signUp('Nil', 'Tan');
    await playOn(await startGame(players), players);
    await eventually(async () => expect((await hall.admin.get('/records')).plays).toHaveLength(2));
    const [{ word, gameId, turn }] = (await hall.admin.get('/records')).plays;
    await open(stranger, '/records');
    await checkPage(stranger, 'records');
    await follow(stranger, word);
    await stranger.waitForURL(`**/games/${gameId}?turn=${turn}`);
    await hydrated(stranger);
  });

  test('a preview warns of a repeated row, an unlikely score and a near miss', async () => {
    const twice = '2022-01-01;1;Ömer;4120;Çağla;350';
    await preview([HEADER, twice, twice, '2020-05-12;1;Ömer;451;Çağla;350'].join('\n'));
    await shown(admin, 'Satır 3: Bu satır, 2. satırın aynısı.');
    await shown(admin, 'Satır 2: Ömer: 4120 olağan dışı bir puan.');
    await shown(admin, 'farklı kayıtlı bir oyunu var: 452–350');
    await checkPage(admin, 'import-warnings');
  });

  test('a wrong match is undone for one game, and then for the whole import', async () => {
    const wrong = await idOf('omer');
    const [game] = (await hall.admin.get(`/games?player=${wrong}`)).items;
    const dialog = admin.getByRole('dialog');
    await open(admin, `/games/${game.id}`);
    await press(admin, 'Başka oyuncuya taşı');
    await dialog.getByRole('radio', { name: 'Yeni biri' }).check();
    await field(dialog, 'Yeni oyuncunun adı').fill('Ömür');
    await field(dialog, 'Gerekçe').fill('Adlar karışmış.');
    await checkPage(admin, 'move-game');
    await press(dialog, 'Taşı');
    await shown(admin, '1 oyun taşındı.');
    await admin.getByRole('heading', { name: 'Ömür – Çağla' }).waitFor({ state: 'attached' });

    await open(admin, `${importPath}?player=${wrong}`);
    await press(admin, 'Oyunlarını başka oyuncuya taşı');
    await dialog.getByRole('combobox').fill('Ömür');
    await dialog.getByRole('option', { name: /Ömür/ }).click();
    await field(dialog, 'Gerekçe').fill('Adlar karışmış.');
    await checkPage(admin, 'move-imported-games');
    await press(dialog, 'Taşı');
    await shown(admin, '9 oyun taşındı.');
  });

  test('a withdrawn import counts for nothing', async () => {
    await open(admin, importPath);
    await press(admin, 'Aktarımı geri çek');
    await press(admin.getByRole('dialog'), 'Geri çek');
    await shown(admin, 'Aktarım geri çekildi; oyunları artık sayılmıyor.');
    await follow(admin, 'Tüm aktarımlar');
    expect(await rowsOf(admin, 'Aktarımlar')).toEqual([expect.stringMatching(/ 12 Geri çekildi$/)]);
    await checkPage(admin, 'imports');
    await open(stranger, '/leaderboard');
    await expectRanking([expect.stringMatching(/Nil|Tan/), expect.stringMatching(/Nil|Tan/)]);
  });

  test('a tournament’s players are found by club, and their pages list it', async () => {
    const { id } = await hall.admin.post('/tournaments', {
      name: 'Bahar Kupası',
      startsOn: '2026-03-14',
      rounds: [{ system: 'swiss' }],
    });
    const post = (path, body?) => hall.admin.post(`/tournaments/${id}/${path}`, body);
    await post('entrants', {
      entrants: [
        { name: 'Ece', club: 'Moda' },
        { name: 'Efe', club: 'Üsküdar' },
      ],
    });
    await post('entrants/changes', { entrants: [1, 2], status: 'checked-in' });
    for (const step of ['draft', 'publication']) await post(`divisions/1/rounds/1/${step}`);
    await post('slips', {
      scores: [
        { entrant: 1, score: 400 },
        { entrant: 2, score: 370 },
      ],
    });
    await eventually(async () => expect((await hall.admin.get('/clubs')).items).toHaveLength(2));

    await open(stranger, '/leaderboard');
    await field(stranger, 'Kulüp').selectOption('Üsküdar');
    await expectRanking([`1 ${await numbered('Efe')} · Üsküdar 1480 ? −20 1 %0`]);
    await checkPage(stranger, 'leaderboard-club');
    await follow(stranger, 'Efe');
    await stranger.getByRole('tab', { name: 'Turnuvalar' }).click();
    expect(await rowsOf(stranger, 'Turnuvalar')).toEqual(['Bahar Kupası 14 Mar 2026 2 0–1 −30']);
    await checkPage(stranger, 'player-tournaments');
    deskPath = `/admin/tournaments/${id}`;
  });

  test('a tournament becomes a school event, and its typed ratings initial ones', async () => {
    await open(admin, `${deskPath}/settings`);
    await field(admin, 'Reyting türü').selectOption('Okul');
    await shown(admin, 'Reyting türü değişti.');
    await checkPage(admin, 'tournament-pool');
    await hall.admin.post(`${deskPath.replace('/admin', '')}/entrants`, {
      entrants: [
        { name: 'Gökhan', rating: 1750 },
        { name: 'Hale', rating: 1650 },
      ],
    });
    await open(admin, `${deskPath}/entrants`);
    await press(admin, 'Yazılan reytingleri gözden geçir');
    await field(admin, 'Hale: 1650').uncheck();
    await press(admin, 'Etkisini gör');
    await field(admin, 'Gerekçe').fill('Federasyon listesi');
    await checkPage(admin, 'entry-list-ratings');
    await press(admin, '1 oyuncuya ilk reyting ver');
    await shown(admin, '1 oyuncuya ilk reyting verildi.');
    expect((await hall.admin.get(`/players/${await idOf('gokhan')}`)).rating).toBe(1750);
  });

  test('an admin sets a policy, a title and an initial rating, and a pool’s ranking shows them', async () => {
    await open(admin, '/rating-rules');
    await field(admin, 'İlk oyunlarda K').fill('60');
    await field(admin, 'Geçerli olduğu ilk gün').fill('2026-01-01');
    await press(admin, 'Etkisini gör');
    await shown(admin, '1530,00');
    await checkPage(admin, 'policy-preview');
    await press(admin, 'Kuralı uygula');
    await shown(admin, 'Kural kaydedildi.');
    await press(admin, 'Unvanları düzenle');
    await press(admin, 'Unvan ekle');
    await admin.getByRole('textbox', { name: 'Unvan' }).fill('Usta');
    await field(admin, 'En az oyun').fill('1');
    await checkPage(admin, 'titles');
    await press(admin, 'Kaydet');
    await eventually(async () =>
      expect(await rowsOf(admin, 'Unvanlar')).toEqual(['Usta Genel 1800 1']),
    );
    await checkPage(admin, 'rating-rules');

    await open(admin, `/players/${await idOf('ece')}`);
    await press(admin, 'İlk reyting');
    await admin.getByRole('spinbutton').fill('1900');
    await field(admin, 'Gerekçe').fill('Eski liste');
    await press(admin, 'Kaydet');
    await shown(admin, 'Kaydedildi.');
    await press(admin, 'Kapat');
    await shown(admin, 'Gerekçe: Eski liste');
    await checkPage(admin, 'player-pools');

    await eventually(async () =>
      expect((await hall.admin.get('/leaderboard')).items[0].title).toBe('Usta'),
    );
    await open(stranger, '/leaderboard');
    await stranger.getByRole('radio', { name: 'Okul' }).click();
    await expectRanking([
      expect.stringMatching(/^1 Ece Usta .* 1905 \? \+5 /),
      expect.stringMatching(/^2 Efe .* 1495 /),
    ]);
    await checkPage(stranger, 'leaderboard-pool');
  });

  describeRatingLists(hall);
});
