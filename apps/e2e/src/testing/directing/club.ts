import { TestEvent } from '../events.js';
import { button } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { field, fileOf, rowsOf, shown } from '../refereeing/hall.js';
import { seatsOf, type Day } from './day.js';

export function describeClub(day: Day): void {
  test('19. ten players sit as 4+3+3, and earn their share of the table', async () => {
    const { page } = day;
    await day.create('Kulüp Gecesi', () =>
      page.getByRole('radio', { name: '4', exact: true }).check(),
    );
    await field(page, 'Listeyi yapıştırın').fill(
      'Ali Kaya\nBora\nCan\nDefne\nEla\nFırat\nGüneş\nHakan\nIrmak',
    );
    await button(page, 'Listeyi önizle').click();
    await shown(page, 'birden fazla kişiye uyuyor');
    expect(await button(page, 'Listeyi kaydet').isDisabled()).toBe(true);
    await field(page, 'Kim: Ali Kaya').selectOption({ index: 1 });
    await button(page, 'Listeyi kaydet').click();
    await shown(page, '9 katılımcı eklendi.');
    await field(page, 'Ad soyad').fill('İnci');
    await page.keyboard.press('Enter');
    await shown(page, 'Eklendi: İnci (10)');
    await button(page, 'Herkes geldi').click();
    await shown(page, '10 kişi geldi');
    await day.pair();
    await day.publish();

    const tables = (await day.round(1)).tables.map(seatsOf);
    expect(tables.map(({ length }) => length)).toEqual([4, 3, 3]);
    for (const table of tables)
      await day.type(table.map((entrant, seat) => `${entrant} ${250 - 30 * seat}`).join(' '));
    await shown(page, 'Bütün sonuçlar girildi.');
    await checkPage(page, 'desk-club-night');
    const second = await day.standing(tables[0][1]);
    expect(second.wins).toBeCloseTo(2 / 3);
    expect(second.spread).toBeCloseTo(220 - (250 + 190 + 160) / 3);

    await day.pair();
    await day.publish();
    const next = (await day.round(2)).tables.map(seatsOf);
    const starters = tables.map(([starter]) => starter);
    expect(next.filter(([starter]) => starters.includes(starter))).toEqual([]);
  });

  test('of duplicates merged after a pairing, the unpaired entry goes, or else the later withdraws', async () => {
    const { page, director } = day;
    const event = await TestEvent.create(director, 'Çift Kayıt', 3);
    const entrants = (...names: string[]) => ({ entrants: names.map((name) => ({ name })) });
    await director.post(
      `${event.path}/entrants`,
      entrants('Ümit Çam', 'Gül Şen', 'GUL SEN', 'UMIT CAM', 'Er Ok'),
    );
    await director.post(`${event.path}/entrants/changes`, {
      entrants: [2, 3, 4, 5],
      status: 'checked-in',
    });
    await event.publish(1);
    await director.post(`${event.path}/entrants/changes`, { entrants: [5], status: 'withdrawn' });
    await director.post(`${event.path}/entrants`, { entrants: [{ name: 'ER OK', player: 'new' }] });
    await open(page, `/admin${event.path}/entrants`);
    await page.getByText('Olası çift kayıtlar').click();
    for (const name of ['Gül Şen', 'Ümit Çam', 'Er Ok']) {
      await button(page.getByRole('status').filter({ hasText: name }), 'Birleştir').click();
      await button(page.getByRole('dialog'), 'Birleştir').click();
      await shown(page, new RegExp(`^Birleştirildi: .* → ${name}`));
    }
    const after = await director.get(event.path);
    expect(after.entrants.map(({ number, status }: any) => `${number} ${status}`)).toEqual([
      '2 checked-in',
      '3 withdrawn',
      '4 checked-in',
      '5 checked-in',
    ]);
    expect([after.duplicates, await page.getByRole('main').getByRole('alert').count()]).toEqual([
      [],
      0,
    ]);
  });

  test('slips of an earlier day are given that day', async () => {
    const { page, director } = day;
    const event = await TestEvent.create(director, 'Geçen Bahar', 1);
    await event.checkIn([{ name: 'Dün Bir' }, { name: 'Dün İki' }]);
    await event.publish(1);
    await open(page, `/admin${event.path}/results`);
    await page.getByText('Bugün oynanmadı mı?').click();
    await page.getByLabel('Oynandığı gün').fill('2026-03-14');
    await field(page, 'Fiş').focus();
    await day.type('1 412 2 388');
    await shown(page, /412 – .* 388|388 – .* 412/);
    await checkPage(page, 'desk-earlier-day');
    const [{ gameId }] = (await event.round(1)).tables;
    expect((await director.game(gameId!)).ending!.playedOn).toBe('2026-03-14');
  });

  test('a file is previewed with its faults named, and imported', async () => {
    const { page } = day;
    const choose = (text: string) =>
      field(page, 'Turnuva dosyası').setInputFiles(
        fileOf('Bahar.csv', `tur;oyuncu1;puan1;oyuncu2;puan2\n${text}`),
      );
    await open(page, '/admin/tournaments/import');
    await choose('1;Umut;4o0;Ülkü;350');
    await shown(page, 'Satır 2: “4o0”');
    await choose('1;Umut;400;Ülkü;350');
    await shown(page, '2 katılımcı, 1 tur, 1 oyun');
    await field(page, 'Tarih').fill('2024-04-06');
    await checkPage(page, 'desk-import');
    await button(page, 'Turnuvayı aktar').click();
    expect(await rowsOf(page, 'Masalar')).toEqual([
      expect.stringMatching(/Umut \(\d\) 400 Ülkü \(\d\) 350/),
    ]);
  });

  test('a file that may be in Latin-1 says so, and is read again that way', async () => {
    const { page } = day;
    await open(page, '/admin/tournaments/import');
    await field(page, 'Turnuva dosyası').setInputFiles({
      name: 'a.t',
      mimeType: 'text/plain',
      buffer: Buffer.from('Þórður 1500+35 2; 400\nJosé 1400.5 1; 300', 'latin1'),
    });
    await shown(page, '“Şórğur” adının doğrusu “Þórður”');
    await field(page, 'Dosyayı Latin-1 olarak oku').check();
    await field(page, 'Tarih').fill('2024-04-13');
    await button(page, 'Turnuvayı aktar').click();
    expect(await rowsOf(page, 'Masalar')).toEqual([expect.stringContaining('Þórður')]);
  });

  test('a club result is entered and amended, in English', async () => {
    const { page } = day;
    await page.context().addCookies([{ name: 'istaka-locale', value: 'en', url: day.server.url }]);
    await open(page, '/admin/results');
    for (const [name, score] of [
      ['Yağmur', '42'],
      ['Zeki', '380'],
    ]) {
      await field(page, 'Or type a name').fill(name);
      await page.keyboard.press('Enter');
      await field(page, `Score of ${name}`).fill(score);
    }
    await button(page, 'Record the result').click();
    await button(page, 'The scores are right; record').waitFor();
    await checkPage(page, 'desk-club-results');
    await button(page, 'The scores are right; record').click();
    await button(page, 'Amend: Yağmur 42 – Zeki 380').click();
    await field(page, 'Yağmur').fill('420');
    await field(page, 'Reason').fill('A digit was dropped.');
    await button(page, 'Preview the effect').click();
    expect(await rowsOf(page, 'Rating')).toContain('Yağmur 1480.00 → 1520.00');
    await button(page, 'Amend').click();
    await shown(page, 'Yağmur 420 – Zeki 380');
  });

  test('a repeated club result is queried, and a copy can be made to count', async () => {
    const { page, director } = day;
    const players = [{ name: 'Tekrar Bir' }, { name: 'Tekrar İki' }];
    await director.post('/results', { players, scores: [410, 380], playedOn: '2024-05-04' });
    await open(page, '/admin/results');
    for (const [seat, { name }] of players.entries()) {
      await field(page, 'Or type a name').fill(name);
      await page.keyboard.press('Enter');
      await page.getByLabel(`Score of ${name} #`).fill(['410', '380'][seat]);
    }
    await field(page, 'Played on').fill('2024-05-04');
    await button(page, 'Record the result').click();
    await button(page, 'It is another game; record').click();
    await shown(page, 'The result is recorded.');

    const event = await TestEvent.create(director, 'Tekrar Kupası', 1);
    await event.checkIn(players);
    await event.publish(1);
    const scores = [410, 380].map((score, at) => ({ entrant: at + 1, score }));
    await director.post(`${event.path}/slips`, { scores, playedOn: '2024-05-04' });
    await open(page, `/games/${(await event.round(1)).tables[0].gameId}`);
    await shown(page, 'Only that record counts.');
    await checkPage(page, 'game-copy');
    await button(page, 'It is another game; count it').click();
    await page.getByText('Only that record counts.').waitFor({ state: 'detached' });

    await open(page, `/admin${event.path}/entrants`);
    await button(page, 'Edit: Tekrar Bir (1)').click();
    await button(page, 'Move the entry to another player').click();
    await page.getByRole('radio', { name: 'Someone new' }).check();
    await field(page, 'Reason').fill('A namesake played.');
    await button(page, 'Move').click();
    await shown(page, '1 game was moved.');
  });

  test("someone else's desk is closed", async () => {
    const page = await day.visit(day.referee);
    await day.tab('results', page);
    await shown(page, 'yalnızca direktörü ve yardımcıları');
    expect(await field(page, 'Fiş').count()).toBe(0);
  });
}
