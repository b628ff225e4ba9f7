import type { Page } from 'playwright-core';
import { button } from '../game-page.js';
import { checkPage, open } from '../index.js';
import { field, fileOf, rowsOf, shown, type Hall } from './hall.js';

const RENEWED = 'Gördüğünüz önizleme güncellendi';

export function describePreviews(hall: Hall): void {
  describe('a preview that has become stale is shown afresh, and then applied', () => {
    let page: Page;
    const refused = async (confirm: string) => {
      await button(page, confirm).click();
      await shown(page, RENEWED);
    };
    const tournament = async (name: string): Promise<string> => {
      const settings = { name, startsOn: '2026-03-04', rounds: [{ system: 'swiss' }] };
      return `/tournaments/${(await hall.admin.post('/tournaments', settings)).id}`;
    };
    const result = (first: string, second: string) =>
      hall.admin.post('/results', {
        players: [{ name: first }, { name: second }],
        scores: [382, 300],
      });
    const amend = (id: string, scores: number[]) =>
      hall.admin.post(`/games/${id}/amendment`, { scores, reason: 'Yazım' });
    beforeAll(async () => void (page = await hall.visit(hall.admin)));

    test('a ruling', async () => {
      const { id } = await result('Kerem Bir', 'Lale İki');
      const filing = { kind: 'score', reason: 'Sayım' };
      const dispute = await hall.referee.post(`/games/${id}/disputes`, filing);
      await open(page, `/disputes/${dispute.id}`);
      await field(page, 'Kararın gerekçesi').fill('Bakıldı.');
      await button(page, 'Etkisini gör').click();
      expect((await rowsOf(page, 'Oyunun sonucu'))[0]).toContain('382');
      await amend(id, [410, 300]);
      await refused('Kararı ver');
      expect((await rowsOf(page, 'Oyunun sonucu'))[0]).toContain('410');
      await checkPage(page, 'ruling-renewed');
      await button(page, 'Kararı ver').click();
      await shown(page, 'Hakem kararı: Başvuru kabul edildi');
      expect(JSON.stringify(await hall.admin.get(`/disputes/${dispute.id}`))).toContain('Bakıldı.');
    });

    test('an amendment', async () => {
      const { id } = await result('Mine Üç', 'Nuri Dört');
      await open(page, '/admin/results');
      await button(page, /^Sonucu düzelt|^Düzelt/)
        .first()
        .click();
      await button(page, 'Puanların yerini değiştir').click();
      await field(page, 'Gerekçe').fill('Ters.');
      await button(page, 'Etkisini gör').click();
      await rowsOf(page, 'Oyunun sonucu');
      await amend(id, [410, 300]);
      const confirm = button(page.getByRole('dialog'), 'Düzelt');
      await confirm.click();
      await shown(page, RENEWED);
      expect((await rowsOf(page, 'Oyunun sonucu'))[0]).toContain('410 → 300');
      await confirm.click();
      await shown(page, 'Sonuç düzeltildi.');
    });

    test('an entrant list, and then a pairing', async () => {
      const path = await tournament('Taze Kupa');
      await open(page, `/admin${path}/entrants`);
      await field(page, 'Listeyi yapıştırın').fill('Okan Beş\nPeri Altı');
      await button(page, 'Listeyi önizle').click();
      await rowsOf(page, 'Okunan adlar');
      const [namesake] = await hall.signUp('Okan Beş');
      await refused('Listeyi kaydet');
      expect(await page.getByRole('combobox', { name: /Okan Beş/ }).inputValue()).toBe(namesake.id);
      await button(page, 'Listeyi kaydet').click();
      await shown(page, '2 katılımcı, 0 kişi geldi');

      const draft = `${path}/divisions/1/rounds/1/draft`;
      await hall.admin.post(`${path}/entrants/changes`, { entrants: [1, 2], status: 'checked-in' });
      await hall.admin.post(draft);
      const [seated] = (await hall.admin.get(draft)).tables;
      await open(page, `/admin${path}/pairing`);
      const redraft = async (route) => {
        await hall.admin.send('PUT', draft, { tables: [seated.toReversed()], byes: [] });
        await route.continue();
      };
      await page.route('**/publication', redraft, { times: 1 });
      await refused('Yayımla');
      await shown(page.getByRole('row').getByRole('button').first(), `(${seated[1]})`);
      await button(page, 'Yayımla').click();
      await page.waitForURL(/\/results/);
    });

    test('a results file', async () => {
      const csv =
        'date,event,round,player1,score1,player2,score2\n2020-01-05,Kupa,1,Rana Yedi,400,Sami Sekiz,300\n';
      await open(page, '/admin/imports');
      await page.locator('[type=file]').setInputFiles(fileOf('sonuç.csv', csv));
      await page.locator('main [type=submit]').click();
      await button(page, 'Aktarımı başlat').waitFor();
      await hall.signUp('Rana Yedi');
      await refused('Aktarımı başlat');
      expect(await button(page, 'Aktarımı başlat').isDisabled()).toBe(true);
      await page.getByRole('radio', { name: /Rana Yedi #\d+/ }).check();
      await checkPage(page, 'import-name-question');
      await button(page, 'Aktarımı başlat').click();
      await shown(page, 'Aktarım bitti');
    });

    test('a tournament file', async () => {
      const file = 'Tan Dokuz 1500 2; 400\nUfuk On 1400 1; 300\n';
      await open(page, '/admin/tournaments/import');
      await field(page, 'Turnuva dosyası').setInputFiles(fileOf('a.t', file));
      await field(page, 'Turnuvanın adı').fill('Eski Kupa');
      await page.locator('[name=date]').fill('2020-02-02');
      const [account] = await hall.signUp('Tan Dokuz');
      await refused('Turnuvayı aktar');
      await field(page, 'Kim: Tan Dokuz').selectOption(account.id);
      await button(page, 'Turnuvayı aktar').click();
      await page.getByRole('heading', { name: 'Eski Kupa' }).waitFor();
    });

    test('a game file', async () => {
      const gcg = '#player1 a Veli Yeni\n#player2 b Yaz Yeni\n>a: ADETKLM 8H ADET +12 12\n';
      await open(page, '/sheets/upload');
      await field(page, 'GCG dosyaları').setInputFiles(fileOf('masa.gcg', gcg));
      await shown(page, /Veli Yeni, Yaz Yeni/);
      await hall.signUp('Veli Yeni');
      await refused('1 oyunu kaydet');
      expect(await page.getByText(/Veli Yeni, Yaz Yeni/).count()).toBe(0);
      await button(page, '1 oyunu kaydet').click();
      await shown(page, 'açık bir çizelge olarak kaydedildi');
    });
  });
}
