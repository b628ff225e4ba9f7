import type { Player } from '@istaka/contracts';
import { TestEvent } from '../events.js';
import { button, eventually } from '../game-page.js';
import { checkPage, open, playOn, startGame } from '../index.js';
import { field, fileOf, rowsOf, shown, type Hall } from '../refereeing/hall.js';

export function describeRegister(hall: Hall): void {
  const add = async (displayName: string, details: object = {}): Promise<Player> => {
    const body = { displayName, namesake: true, ...details };
    return hall.admin.get(`/players/${(await hall.admin.post('/players', body)).playerId}`);
  };
  const named = async (name: string): Promise<Player[]> =>
    (await hall.admin.get(`/players?search=${name}`)).items;

  test('a referee adds a namesake on purpose, renames her, and her birth year masks her', async () => {
    const first = await add('Ece Tan', { club: 'Moda' });
    const { referee: page, stranger } = hall.pages;
    await open(page, '/admin/register');
    await field(page, 'Ad soyad').fill('ece tan');
    await field(page, 'Kulüp').fill('Van');
    await field(page, 'Şehir').fill('Erciş');
    await button(page, 'Kişiyi ekle').click();
    await shown(page.getByRole('dialog'), `#${first.number} · Moda`);
    await checkPage(page, 'register-known');
    expect(await named('Ece Tan')).toHaveLength(1);
    await button(page, 'Başka biri, ekle').dblclick();
    await page.waitForURL(/\/players\//);
    const [second, ...more] = (await named('Ece Tan')).filter(({ club }) => club === 'Van');
    expect(more).toEqual([]);
    await shown(page, `#${second.number} · Van · Erciş`);

    await button(page, 'Kaydı düzenle').click();
    await field(page, 'Ad soyad').fill('Ece Tanyeli');
    await field(page, 'Doğum yılı').fill(String(new Date().getFullYear() - 10));
    await button(page, 'Kaydet').click();
    await page.getByRole('heading', { name: 'Ece Tanyeli' }).waitFor();
    await shown(page, 'Adı gizli');
    await checkPage(page, 'player-masked');
    const masked = `E. T. #${second.number}`;
    await eventually(async () => expect(await page.title()).toBe(`${masked} · Istaka`));

    await button(page, 'Kaydı düzenle').click();
    await shown(page, `Herkesin gördüğü ad: ${masked}. Çocukların adı`);
    await field(page, 'Unut: ece tan').check();
    await checkPage(page, 'player-edit');
    await button(page, 'Kaydet').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const details = await hall.admin.get(`/players/${second.playerId}/details`);
    expect(details).toMatchObject({ formerNames: [], club: 'Van', wantsMask: false });

    await open(stranger, `/players/${second.playerId}`);
    expect(await stranger.content()).not.toMatch(/Tanyeli|Erciş/);
    const text = await stranger.getByRole('main').innerText();
    expect(text.split(`#${second.number}`)).toHaveLength(2);
    expect(await button(stranger, 'Kaydı düzenle').count()).toBe(0);
  });

  test('a member masks their name, and not even an official’s link preview has it', async () => {
    const players = await hall.signUp('Saklı Üye', 'Açık Rakip');
    const id = await startGame(players);
    await playOn(id, players, ({ turns }) => turns === 1);
    const page = await hall.visit(players[0]);
    await open(page, '/account');
    await button(page, 'Adımı gizle').click();
    await shown(page, /Herkesin gördüğü ad: S\. Ü\. #\d+/);
    await page.context().close();

    const { admin, stranger } = hall.pages;
    const answer = await admin.request.get(`/games/${id}`);
    const [head, body] = (await answer.text()).split('</head>');
    expect([head.includes('S. Ü. #'), head.includes('Saklı')]).toEqual([true, false]);
    expect(body).toContain('Saklı Üye');
    expect(answer.headers()['cache-control']).toMatch(/private.*no-store/);
    const [officials, publics] = await Promise.all(
      [admin, stranger].map(async (each) =>
        (await each.request.get(`/games/${id}/picture`)).body(),
      ),
    );
    expect(officials.equals(publics)).toBe(true);
  });

  test('a picker puts the exact match first, and shows more by key and by tap', async () => {
    for (let at = 1; at <= 17; at++) await add(`Aday ${'abcdefghijklmnoprs'[at].repeat(3)} Zor`);
    const exact = await add('Zor', { club: 'Rize' });
    const page = hall.pages.stranger;
    const options = page.getByRole('listbox').getByRole('option');
    const listed = (count: number) =>
      eventually(async () => expect(await options.count()).toBe(count));
    await open(page, '/games');
    await page.getByRole('combobox', { name: 'Oyuncu' }).fill('zor');
    await listed(9);
    expect(await options.first().textContent()).toContain(`Zor #${exact.number} · Rize`);
    await checkPage(page, 'picker');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await listed(17);
    await page.getByRole('option', { name: 'Daha fazla göster' }).dblclick({ delay: 100 });
    await listed(18);
    await page.keyboard.press('Enter');
    await button(page, /Aday rrr Zor #\d+/).waitFor();
  });

  test('a typed name is shown its search hits first, and an ambiguous one can be picked', async () => {
    const known = await add('Gönül Işıl', { club: 'Kars' });
    const page = hall.pages.referee;
    const type = async (name: string) => {
      await field(page, 'Ya da adını yazın').fill(name);
      await page.keyboard.press('Enter');
    };
    await open(page, '/admin/results');
    await type('Gonul Isil');
    await shown(page, '“Gonul Isil” bunlardan biri mi');
    await checkPage(page, 'typed-name');
    await button(page, `Seç: Gönül Işıl #${known.number} · Kars`).click();
    await field(page, `Puan: Gönül Işıl #${known.number} · Kars`).fill('400');
    await type('Veli Dağ');
    await field(page, 'Puan: Veli Dağ').fill('350');
    const [, second] = [await add('Veli Dağ'), await add('Veli Dağ')];
    await button(page, 'Sonucu kaydet').click();
    await button(page, `Seç: Veli Dağ #${second.number}`).click();
    await button(page, 'Sonucu kaydet').click();
    await shown(page, 'Sonuç kaydedildi.');
    const { items } = await hall.admin.get(`/players/${known.playerId}/head-to-head`);
    expect(items).toMatchObject([{ playerId: second.playerId, spread: 50 }]);

    await open(page, '/sheets');
    await type('Veli Dağ');
    await button(page, 'Yeni biri olarak ekle').click();
    await shown(page, /^1\. Veli Dağ #\d+$/);
    expect(await named('Veli Dağ')).toHaveLength(3);
  });

  test('likely doubles are merged, or kept as two people', async () => {
    const [kept, double] = [await add('Çiğdem Uçar', { club: 'Bolu' }), await add('Cigdem Ucar')];
    const page = hall.pages.admin;
    const pairOf = (name: string) => page.getByRole('listitem').filter({ hasText: name });
    await add('Oğuz Ata');
    await add('Oğuz Ata');
    await open(page, '/admin/tournaments');
    await page.getByRole('link', { name: 'Olası çift kayıtlar' }).click();
    await shown(pairOf('Çiğdem'), `#${kept.number} · Bolu · 0 oyun`);
    await checkPage(page, 'doubles');
    await button(pairOf('Oğuz Ata'), 'İki ayrı kişi').click();
    await pairOf('Oğuz Ata').waitFor({ state: 'detached' });
    await button(pairOf('Çiğdem'), 'Birleştir').click();
    await shown(page.getByRole('dialog'), `#${double.number}`);
    await button(page.getByRole('dialog'), 'Birleştir').click();
    await pairOf('Çiğdem').waitFor({ state: 'detached' });
    expect((await hall.admin.get(`/players/${double.playerId}`)).playerId).toBe(kept.playerId);
    expect(await named('Oğuz Ata')).toHaveLength(2);
  });

  test('a school event is unlisted and masked, also on its projector', async () => {
    const known = await add('Şükrü Göl');
    const event = await TestEvent.create(hall.admin, 'Okul Kupası', 1);
    const { admin: page, stranger } = hall.pages;
    await open(page, `/admin${event.path}/settings`);
    await page.getByLabel('Liste dışı').check();
    await button(page, 'Ayarları kaydet').click();
    await shown(page, 'Ayarlar kaydedildi.');

    await open(page, `/admin${event.path}/entrants`);
    await shown(page, 'Liste dışı');
    await page.getByLabel('Listedeki herkesin adı gizlensin').check();
    await field(page, 'Listeyi yapıştırın').fill('Sukru Gol\nMina Ay\nMina Ay\nTuna Bey');
    await button(page, 'Listeyi önizle').click();
    await shown(page, `Sukru Gol, kayıtlı oyuncu Şükrü Göl #${known.number} ile aynı kişi`);
    expect(await button(page, 'Listeyi kaydet').isDisabled()).toBe(true);
    await checkPage(page, 'desk-similar');
    await field(page, 'Kim: Sukru Gol').selectOption(known.playerId);
    await button(page, 'Listeyi kaydet').click();
    await button(page, /^Düzenle: Mina Ay #\d+ \(2\)$/).click();
    await field(page.getByRole('dialog'), 'Kulüp').fill('5-A');
    await button(page, 'Kaydet').click();
    await button(page, 'Düzenle: Mina Ay · 5-A (2)').waitFor();
    await event.checkIn();
    await event.publish(1);

    await open(page, `${event.path}/projector`);
    await shown(page, `Ş. G. #${known.number}`);
    expect(await page.getByRole('main').innerText()).not.toContain('Mina');
    await checkPage(page, 'projector-masked');
    await open(page, `${event.path}/print?what=names`);
    await shown(page, `Ş. G. #${known.number}`);
    await field(page, 'Gizli adları açık yaz').click();
    await shown(page, 'Mina Ay · 5-A');
    const rows = await rowsOf(page, 'Ada göre eşleşmeler');
    expect(rows).toContainEqual(expect.stringMatching(/^#3 Mina Ay #\d+ /));
    expect(rows).toContainEqual(expect.stringMatching(/^#4 Tuna Bey (Başlar )?\d /));
    await checkPage(page, 'print-namesakes');

    await open(stranger, `${event.path}/entrants?names=whole`);
    expect(await stranger.content()).not.toMatch(/Mina|Şükrü/);
    expect(await stranger.locator('meta[name=robots]').getAttribute('content')).toBe('noindex');
    for (const path of ['/', '/tournaments', `/players/${known.playerId}`])
      expect(await (await stranger.request.get(path)).text()).not.toContain('Okul Kupası');
  });

  test('an imported event asks about a similar name, and can be unlisted and masked', async () => {
    await add('Özgür Çölaşan');
    const page = hall.pages.admin;
    await open(page, '/admin/tournaments/import');
    await field(page, 'Turnuva dosyası').setInputFiles(
      fileOf('Okul.csv', 'tur;oyuncu1;puan1;oyuncu2;puan2\n1;Ozgur Colasan;400;Lale Nur;350'),
    );
    await field(page, 'Tarih').fill('2024-04-06');
    await page.getByLabel('Liste dışı').check();
    await page.getByLabel('Listedeki herkesin adı gizlensin').check();
    expect(await button(page, 'Turnuvayı aktar').isDisabled()).toBe(true);
    await field(page, 'Kim: Ozgur Colasan').selectOption({ label: 'Yeni biri' });
    await button(page, 'Turnuvayı aktar').click();
    await page.waitForURL(/\/admin\/tournaments\/[0-9a-f-]{36}/);
    await shown(page, 'Liste dışı');
    expect((await named('colasan')).map(({ masked }) => masked).sort()).toEqual([false, true]);
  });
}
