import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RoundTable } from '@istaka/contracts';
import { button, eventually } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { field, rowsOf, shown } from '../refereeing/hall.js';
import { seatsOf, type Day } from './day.js';

export function describeAfternoon(day: Day): void {
  let slow: RoundTable, backwards: RoundTable, dispute: string;

  test('11. a slow game does not hold up the next pairing', async () => {
    const { page } = day;
    await day.pair();
    await day.publish();
    [slow, backwards] = await day.openTables(2);
    const [a, b] = seatsOf(backwards);
    await day.type(`${a} 450 ${b} 300`);
    await shown(page, 'fark 150');
    await day.fill(2, slow);

    await day.tab('pairing');
    await button(page, 'Eşleştir').click();
    await shown(page, `2. tur, masa: ${slow.number}`);
    await field(page, 'Esas alınacak sıralama').selectOption({ label: '1. tur sonu' });
    await button(page, 'Eşleştir').click();
    await day.publish();
    const [c, d] = seatsOf(slow);
    await day.type(`${c} 391 ${d} 388`);
    await shown(page, `2. tur, masa ${slow.number}: kaydedildi.`);
    await day.fill(3);
  });

  test('12. a recount shows declared beside computed, and its ruling flips the game', async () => {
    const { page } = day;
    await day.openTable(2, slow);
    await page.getByRole('link', { name: 'Hamleleri gir' }).click();
    for (const [at, move] of ['8H ADET 12', 'K8 TAŞIT 9'].entries()) {
      await page.getByRole('heading', { name: `${at + 1}. satır` }).waitFor();
      await day.type(move);
    }
    await page.getByRole('heading', { name: '3. satır' }).waitFor();
    await button(page, 'Satırı ekle').and(page.locator('[aria-busy=false]')).waitFor();
    expect(await rowsOf(page, 'Toplamlar')).toEqual([
      expect.stringMatching(/391 12$/),
      expect.stringMatching(/388 18$/),
    ]);

    await day.openTable(2, slow);
    await page.getByRole('link', { name: 'Oyun ve hakeme başvuru' }).click();
    await button(page, 'Hakeme başvur').click();
    await field(page, 'Gerekçe').fill('Çift kelime karesi sayılmamış.');
    await button(page, 'Başvuruyu gönder').click();
    dispute = (await page.getByRole('link', { name: 'Başvuruyu aç' }).getAttribute('href'))!;

    const theirs = await day.visit(day.referee);
    await open(theirs, dispute);
    await field(theirs, 'Kararın gerekçesi').fill('Yeniden sayıldı.');
    await button(theirs, 'Yeniden say').click();
    await button(theirs, 'Etkisini gör').click();
    await button(theirs, 'Kararı ver').click();
    await shown(theirs, 'Hakem kararı: Başvuru kabul edildi');
    await theirs.context().close();
    await eventually(async () =>
      expect((await day.standing(seatsOf(slow)[1])).card[1]).toMatchObject({ wins: 1 }),
    );
  });

  test('13. a slip typed backwards is previewed and amended, which makes the draft stale', async () => {
    const { page } = day;
    const published = (await day.round(3)).tables.map(seatsOf);
    await day.pair();
    await day.openTable(2, backwards);
    await button(page, 'Sonucu düzelt').click();
    await button(page, 'Puanların yerini değiştir').click();
    await field(page, 'Gerekçe').fill('Fiş ters girilmiş.');
    await button(page, 'Etkisini gör').click();
    expect((await rowsOf(page, 'Turnuva sıralaması')).join()).toMatch(/\d+ → \d+/);
    expect((await rowsOf(page, 'Reyting')).length).toBeGreaterThan(2);
    await checkPage(page, 'desk-amend');
    const winner = seatsOf(backwards)[1];
    expect((await day.standing(winner)).card[1]).toMatchObject({ wins: 0 });
    await button(page, 'Düzelt').click();
    await shown(page, 'Sonuç düzeltildi.');
    expect((await day.standing(winner)).card[1]).toMatchObject({ wins: 1, spread: 150 });
    expect((await day.round(3)).tables.map(seatsOf)).toEqual(published);

    await day.tab('pairing');
    await shown(page, 'Bu taslak eskidi');
    await button(page, 'Yeniden eşleştir').click();
    await day.publish();
  });

  test("14. the laptop dies, and the day goes on from the round's backup", async () => {
    const written = () =>
      readdirSync(day.stick)
        .filter((name) => name.endsWith('.backup'))
        .sort();
    const earlier = written();
    await day.fill(4);
    await eventually(async () => expect(written().at(-1)).not.toBe(earlier.at(-1)));
    const standings = () => day.director.get(`${day.path}/divisions/1/standings`);
    const before = await standings();
    await day.changeLaptop(join(day.stick, written().at(-1)!));
    expect(await standings()).toEqual(before);
    await open(day.page, '/admin/tournaments');
    await checkPage(day.page, 'desk-list');
    await day.page.getByRole('link', { name: 'Kış Kupası' }).click();
    await shown(day.page, 'Bütün sonuçlar girildi.');
  });

  test('15. a player leaves and returns for round 6, and the missed round earns nothing', async () => {
    for (const [round, step, present] of [
      [5, 'Turnuvadan çıkar', 23],
      [6, 'Turnuvaya döndür', 24],
    ] as const) {
      await day.tab('entrants');
      await button(day.page, `${step}: Ada Örnek (2)`).click();
      await shown(day.page, `${present} kişi geldi`);
      await day.pair();
      await day.publish();
      await day.fill(round);
    }
    expect((await day.standing(2)).card.slice(4)).toMatchObject([
      { kind: 'missed', wins: 0, spread: 0 },
      { kind: 'game' },
    ]);
  });

  test('16. a leader who cannot be caught is paired out of the race', async () => {
    await day.pair();
    await shown(day.page, 'Işık Öz (1) artık yakalanamıyor');
    await day.publish();
    const [rival] = (await day.standing(1)).card[6].opponents;
    expect((await day.standing(rival.entrant)).rank).toBeGreaterThan(3);
  });

  test('17. finishing waits for results and disputes; tie-breaks are shown; it exports', async () => {
    const { page } = day;
    const finish = () => day.close('Turnuvayı bitir');
    await finish();
    await shown(page, 'Bazı sonuçlar henüz girilmedi.');
    await day.fill(7);
    const { gameId } = (await day.round(7)).tables[0];
    const { id } = await day.director.post(`/games/${gameId}/disputes`, {
      kind: 'score',
      reason: 'Toplam?',
    });
    await finish();
    await shown(page, 'Karara bağlanmamış');
    await checkPage(page, 'desk-finish');
    await day.referee.post(`/disputes/${id}/ruling`, {
      decision: 'rejected',
      reason: 'Toplam doğru.',
    });
    await finish();
    await button(page, 'Yeniden aç').click();
    await button(page, 'Turnuvayı bitir').waitFor();
    await finish();
    await shown(page, 'Turnuva bitti.');

    await field(page, 'Dosya biçimi').selectOption('tou');
    await shown(page, 'Averaj sınırı');
    await field(page, 'Dosya biçimi').selectOption('csv');
    await shown(page, 'bütün kurallar dosyaya yazılır');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'İndir' }).click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/^kis-kupasi-[\d-]{10}\.csv$/);
    expect(readFileSync(await download.path(), 'utf8')).toContain('Işık Öz,607');
    await page.getByRole('link', { name: 'Puan durumunu gör' }).click();
    expect((await rowsOf(page, 'Puan durumu')).join()).toContain('Averajla');
    await shown(page, 'Işık Öz · 7. tur');
  });

  test('18. an appeal changes a result, and the page shows who moved', async () => {
    const { playerId, name, rank } = await day.standing(seatsOf(slow)[0]);
    const rating = async () => (await day.director.get(`/players/${playerId}`)).rating;
    const before = await rating();
    const page = await day.visit(day.admin);
    await open(page, dispute);
    await page.getByRole('radio', { name: 'Başvuru reddedildi' }).check();
    await field(page, 'Kararın gerekçesi').fill('İmzalı fiş geçerlidir.');
    await button(page, 'Etkisini gör').click();
    await button(page, 'Kararı ver').click();
    await shown(page, 'Temyiz kararı: Başvuru reddedildi');
    await eventually(async () => expect(await rating()).toBeGreaterThan(before));
    await open(page, day.path);
    await shown(page, `${name}: ${rank} → `);
    await page.context().close();
  });
}
