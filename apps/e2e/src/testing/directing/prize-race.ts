import { TestEvent } from '../events.js';
import { button } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { field, rowsOf, shown } from '../refereeing/hall.js';
import type { Day } from './day.js';

export function describePrizeRace(day: Day): void {
  test('a school event is planned with a prize race, and its drafts explain themselves', async () => {
    const { page, director } = day;
    const event = await TestEvent.create(director, 'Okullar Arası', 3);
    const names = ['Aslı Ak', 'Berk Boz', 'Ceren Gök', 'Deniz Sarı', 'Efe Mor', 'Funda Al'];
    await event.checkIn(names.map((name, at) => ({ name, club: at < 4 ? 'Fen Lisesi' : 'Van' })));

    await open(page, `/admin${event.path}/settings`);
    await field(page, '3. tur').selectOption('prize-race');
    await field(page, 'Tur sayısı').selectText();
    await page.keyboard.type('12');
    const systems = ['2. tur', '3. tur', '12. tur'].map((round) => field(page, round).inputValue());
    expect(await Promise.all(systems)).toEqual(['swiss', 'prize-race', 'prize-race']);
    await field(page, 'Tur sayısı').fill('4');
    await field(page, 'Ödül sayısı').fill('2');
    await page.getByLabel('Aynı kulüpten ya da okuldan olanları').check();
    await field(page, 'Ayrı oturacakları son tur').selectOption('1');
    await button(page, 'Ayarları kaydet').click();
    await shown(page, 'Ayarlar kaydedildi.');

    const pair = async () => {
      await open(page, `/admin${event.path}/pairing`);
      await button(page, 'Eşleştir').click();
      await shown(page, 'turun taslağı');
    };
    await pair();
    expect(await page.getByText(/^Masa \d, aynı kulüpten ya da okuldan/).count()).toBe(1);
    for (const round of [1, 2]) await event.enterSlips(await event.publish(round));

    await pair();
    const [top] = await rowsOf(page, 'Taslaktaki masalar');
    expect(top).toMatch(/1\. sırada; .* bu sırayı hâlâ alabilir/);
    await page.getByText('Oyuncuların şansları').first().click();
    await shown(page, 'İlk 2 sıra ödül alır.');
    const [leader] = await rowsOf(page, 'Oyuncuların şansları');
    expect(leader).toMatch(/%[\d,]+ %[\d,]+ Yarışta; en iyi olasılıkla 1\. sıra/);
    await checkPage(page, 'desk-prize-race');
  });
}
