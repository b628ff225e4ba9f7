import { TestEvent } from '../events.js';
import { button } from '../game-page.js';
import { DESK, PHONE, TestPlayer, checkPage, open, takeScreenshots } from '../index.js';
import { field, rowsOf, shown } from '../refereeing/hall.js';
import type { Day } from './day.js';

export function describeDisqualification(day: Day): void {
  test('an accusation stays private; its subject is disqualified, is told, and is let back', async () => {
    const { director, admin } = day;
    // The day's own page has been switched to English.
    const page = await day.visit(director);
    const cheat = await TestPlayer.signUp(day.server.url, 'Hilmi Hileci');
    const event = await TestEvent.create(director, 'Gölgeli Kupa', 3);
    const others = ['Nur Dürüst', 'Can Temiz', 'Ece Açık'].map((name) => ({ name, rating: 1400 }));
    await event.checkIn([{ name: cheat.name, player: cheat.id, rating: 1900 }, ...others]);
    await event.enterSlips(await event.publish(1));
    const { gameId } = (await event.round(1)).tables[0];
    await event.publish(2);

    await open(page, `/games/${gameId}`);
    await button(page, 'Hakeme başvur').click();
    await page.getByRole('radio', { name: 'Davranış' }).check();
    await shown(page, 'Karara kadar bu başvuruyu yalnızca');
    await field(page, 'Gerekçe').fill('Telefondan kelime baktı.');
    await button(page, 'Başvuruyu gönder').click();
    const dispute = (await page.getByRole('link', { name: 'Başvuruyu aç' }).getAttribute('href'))!;
    expect((await fetch(day.server.url + dispute)).status).toBe(404);
    const theirs = await day.visit(cheat);
    await open(theirs, `/games/${gameId}`);
    await theirs.locator(`a[href="${dispute}"]`).waitFor();
    await admin.post(`${dispute}/ruling`, { decision: 'upheld', reason: 'Hakem gördü.' });

    const dialog = page.getByRole('dialog');
    const sanction = async (label: string, reason: string, choose = async () => {}) => {
      await open(page, `/admin${event.path}/entrants`);
      await button(page, 'Düzenle: Hilmi Hileci (1)').click();
      await button(dialog, label).click();
      await choose();
      await field(dialog, 'Gerekçe').fill(reason);
      await button(dialog, 'Etkisini gör').click();
      await shown(dialog, '2 oyuncunun reytingi değişiyor');
    };
    await page.setViewportSize(PHONE);
    await sanction('Diskalifiye et', 'Kelime bulucu kullandı.', () =>
      dialog.getByRole('radio', { name: 'Hükmen sayılsın' }).check(),
    );
    await shown(dialog, /2\. tur, masa \d: sonuç girilmediği için hükmen kaybeder/);
    const standings = (await dialog.getByRole('table').first().boundingBox())!;
    const confirm = (await button(dialog, 'Diskalifiye et').boundingBox())!;
    expect(standings.y + standings.height).toBeLessThan(confirm.y);
    await page.setViewportSize(DESK);
    await checkPage(page, 'desk-disqualify');
    await button(dialog, 'Diskalifiye et').click();
    await page.getByRole('row', { name: /Hilmi Hileci.*Diskalifiye/ }).waitFor();

    await open(theirs, '/inbox');
    await shown(theirs, 'Gölgeli Kupa · Kelime bulucu kullandı.');
    await open(theirs, event.path);
    expect((await rowsOf(theirs, 'Puan durumu')).at(-1)).toMatch(/^— Hilmi Hileci Diskalifiye 0 2/);
    await takeScreenshots(theirs, 'standings-disqualified');
    await theirs.context().close();

    await sanction('Diskalifiyeyi kaldır', 'Temyizde aklandı.');
    await shown(dialog, 'Diskalifiyenin gerekçesi: Kelime bulucu kullandı.');
    await button(dialog, 'Diskalifiyeyi kaldır').click();
    await page.getByRole('row', { name: /Hilmi Hileci.*Geldi/ }).waitFor();
  });
}
