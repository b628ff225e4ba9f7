import { button, eventually } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { field, fileOf, rowsOf, shown } from '../refereeing/hall.js';
import type { Day } from './day.js';

const FIRST_NAMES =
  'Ada Barış Cem Çağla Doğa Ege Fulya Gökçe Hale İpek Jülide Kaan Leyla Mert Nil Oya Ömer Pınar Rüya Sarp';
const SHEET = [
  'Ad\tKulüp\tReyting',
  'Işık Öz\tİzmir\t1900',
  ...FIRST_NAMES.split(' ').map((name, at) => `${name} Örnek\tAnkara\t${1800 - 10 * at}`),
  'Ali Kaya\tBursa\t1500',
  'Ali Kaya\tVan\t1490',
  'ISIK OZ\t\t',
  'Şule Geç\tMuğla\t1400',
].join('\r\n');

export function describePreparation(day: Day): void {
  test('1. 25 entrants are pasted; a duplicate is merged, with a way back', async () => {
    const { page } = day;
    await day.create('Kış Kupası', () => checkPage(page, 'desk-new'));
    await page
      .getByLabel('Ya da dosya yükleyin')
      .setInputFiles(fileOf('liste.csv', 'ad;reyting\nAda;1500\nCem;çok\n'));
    await shown(page, 'Satır 3: “çok”');
    await field(page, 'Listeyi yapıştırın').fill(SHEET);
    await button(page, 'Listeyi önizle').click();
    expect(await rowsOf(page, 'Okunan adlar')).toHaveLength(25);
    await checkPage(page, 'desk-entrants-preview');
    await button(page, 'Listeyi kaydet').click();
    await shown(page, 'Adları aynı: Ali Kaya (22), Bursa ve Ali Kaya (23), Van');

    const merge = async () => {
      const warning = page.getByRole('status').filter({ hasText: 'Aynı kişi olabilir' });
      await button(warning, 'Birleştir').click();
      await button(page.getByRole('dialog'), 'Birleştir').click();
    };
    await merge();
    await shown(page, '24 katılımcı, 0 kişi geldi');
    await button(page, 'Geri al, ayrı kaydet').click();
    await shown(page, '25 katılımcı, 0 kişi geldi');
    await merge();
    await shown(page, /Birleştirildi: ISIK OZ #\d+ → Işık Öz #\d+/);
    await shown(page, '24 katılımcı, 0 kişi geldi');
  });

  test('an event that has not begun is cancelled, and reopened with its entrants', async () => {
    const { page } = day;
    await day.tab('finish');
    await shown(page, 'dışa aktarılacak bir şey yok');
    await day.close('Turnuvayı iptal et');
    await shown(page, 'Turnuva iptal edildi.');
    await checkPage(page, 'desk-cancelled');
    await button(page, 'Yeniden aç').click();
    await button(page, 'Turnuvayı iptal et').waitFor();
    await day.tab('entrants');
    await shown(page, '24 katılımcı, 0 kişi geldi');
  });

  test('2. the rules are fixed and the staff is named', async () => {
    const { page } = day;
    await day.tab('settings');
    await shown(page, 'Bu reytingli turnuva varsayılan kelime listesini kullanıyor.');
    for (const [post, { name }] of [
      ['Yardımcı ekle', day.assistant],
      ['Hakem ekle', day.referee],
    ] as const) {
      await page.getByRole('combobox', { name: post }).fill(name);
      await page.getByRole('option', { name }).click();
      await button(page, `Görevden al: ${name}`).waitFor();
    }
    await field(page, 'Tur sayısı').fill('7');
    await field(page, '7. tur').selectOption('king-of-the-hill');
    await field(page, 'Oyun başına averaj sınırı').fill('200');
    await field(page, '2. eşitlik bozma').selectOption('opponents-wins');
    await button(page, 'Ayarları kaydet').click();
    await shown(page, 'Ayarlar kaydedildi.');
    await checkPage(page, 'desk-settings');
    const { settings } = await day.director.get(day.path);
    expect(settings).toMatchObject({ spreadCap: 200, tieBreaks: ['spread', 'opponents-wins'] });
    expect(settings.rounds.map(({ system }) => system)).toEqual([
      ...Array(6).fill('swiss'),
      'king-of-the-hill',
    ]);
  });

  test('3. 23 check in; the draft names the bye and why; a double click publishes once', async () => {
    const { page } = day;
    await day.tab('entrants');
    await button(page, 'Herkes geldi').click();
    await button(page, 'Geri al: Şule Geç (25)').click();
    await shown(page, '24 katılımcı, 23 kişi geldi');
    await checkPage(page, 'desk-entrants');
    await day.pair();
    await shown(page, /Bay\s*Ali Kaya · Van \(23\)\s*Sıralamanın sonunda/);

    const [first] = await rowsOf(page, 'Taslaktaki masalar');
    const seats = page.getByRole('table').getByRole('button');
    await seats.nth(0).click();
    await seats.nth(1).click();
    await eventually(async () =>
      expect((await rowsOf(page, 'Taslaktaki masalar'))[0]).not.toBe(first),
    );
    await checkPage(page, 'desk-draft');
    await button(page, 'Yayımla').dblclick();
    await shown(page, /^Sonucu beklenen masalar: 1, 2/);
    const { items } = await day.director.get(`${day.path}/history`);
    expect(items.filter(({ type }) => type === 'round-published')).toHaveLength(1);
  });

  test('4. pairings and slips print, and the projector warns of loopback', async () => {
    const { page } = day;
    await page.getByRole('link', { name: 'Masaya göre' }).click();
    const tables = await rowsOf(page, 'Masaya göre eşleşmeler');
    expect(tables.filter((row) => row.includes('Başlar'))).toHaveLength(11);
    await page.goBack();
    await page.getByRole('link', { name: 'Ada göre' }).click();
    expect(await rowsOf(page, 'Ada göre eşleşmeler')).toHaveLength(23);
    await page.goBack();
    await page.getByRole('link', { name: 'Fişler' }).click();
    await shown(page, 'İmza');
    await open(page, `${day.path}/projector`);
    await shown(page, 'telefonlar bağlanamaz');
  });
}
