import { button, eventually, square } from '../game-page.js';
import { checkPage, open, type TestPlayer } from '../index.js';
import { field, rowsOf, shown, type Hall } from './hall.js';

export function describeScorekeeping(hall: Hall): void {
  describe('a game at a real board', () => {
    let first: TestPlayer, third: TestPlayer, id: string, players: string[];
    const ratings = () =>
      Promise.all(
        players.map(async (each) => (await first.get(`/players/${each}`)).rating.toFixed(2)),
      );

    test('is started with one player picked and one typed', async () => {
      [first, third] = await hall.signUp('Deniz Ak', 'İpek Su');
      const page = hall.pages.referee;
      await open(page, '/sheets');
      await page.getByRole('combobox').fill('deniz');
      await page.getByRole('option', { name: /Deniz Ak/ }).click();
      await field(page, 'Ya da adını yazın').fill('Barış Gök');
      await page.keyboard.press('Enter');
      await checkPage(page, 'sheets');
      await button(page, 'Çizelgeyi aç').click();
      await page.waitForURL(/\/sheet$/);
      id = page.url().split('/').at(-2)!;
      players = [...(await first.game(id)).seats.map(({ playerId }) => playerId), third.id];
    });

    test('is entered by keyboard and on the board, and a wrong score is told at once', async () => {
      const page = hall.pages.referee;
      const atLine = async (line: number) => {
        await page.getByRole('heading', { name: `${line}. satır` }).waitFor();
        await button(page, 'Satırı ekle').and(page.locator('[aria-busy=false]')).waitFor();
      };
      const enter = async (text: string) => {
        await page.keyboard.insertText(text);
        await page.keyboard.press('Enter');
      };
      await atLine(1);
      await enter('adetklm 8h adet 32');
      await shown(page, 'Puan 32 yazılmış; doğrusu 12.');
      await enter('K8 KAŞIT 18');
      await shown(page, 'başka bir harf var');
      await page.keyboard.press('Control+a');
      await enter('K8 TAŞIT 18');
      await atLine(3);
      await enter('-3');
      await atLine(4);
      await button(page, 'Son satırı sil').click();
      await atLine(3);

      await square(page, 'H9').click();
      await page.keyboard.press('t');
      await page.keyboard.press('Enter');
      await checkPage(page, 'sheet');
      await enter('2');
      await atLine(4);

      await button(page, 'Kalan taşlar').click();
      await field(page, 'Taşlar: Deniz Ak').fill('k');
      await field(page, 'Yazılan puan: Deniz Ak').fill('3');
      await checkPage(page, 'final-racks');
      await button(page, 'Çizelgeye ekle').click();
      await shown(page, 'Kalan taş cezası -3 yazılmış; doğrusu -1.');
      expect(await rowsOf(page, 'Toplamlar')).toEqual(['Deniz Ak +18 31 13', 'Barış Gök 19 19']);
      await button(page, 'Sonucu bildir').click();
      await button(page, 'Bildir ve çizelgeyi kapat').click();
      await shown(page, 'çizelge kapandı');
    });

    test('shows anybody its arithmetic, and declared beside computed', async () => {
      const page = hall.pages.stranger;
      await open(page, `/games/${id}/audit`);
      const [opening] = await rowsOf(page, 'Çizelge');
      expect(opening).toContain('(1 + 3 + 1 + 1) × 2');
      expect(opening).toMatch(/\+32 32 \+12 12$/);
      await shown(page, 'Çizelge eksik görünüyor.');
      await checkPage(page, 'audit');
      await page.getByRole('tab', { name: 'Olaylar' }).click();
      await page.getByText('Satır silindi').click();
      await checkPage(page, 'audit-events');
    });

    test('is flipped by a recount, which moves a third player’s rating as the preview said', async () => {
      const later = await hall.referee.post('/recorded-games', {
        players: [{ playerId: first.id }, { playerId: third.id }],
      });
      await hall.referee.post(`/games/${later.id}/result`, {
        expectedVersion: later.version,
        declared: [400, 300],
      });
      await eventually(async () =>
        expect(await ratings()).toEqual(['1538.85', '1480.00', '1481.15']),
      );

      const page = hall.pages.referee;
      await open(page, `/games/${id}?turn=1`);
      await button(page, 'Hakeme başvur').click();
      await field(page, 'Gerekçe').fill('İlk hamle fazla yazılmış.');
      await button(page, 'Başvuruyu gönder').click();
      await page.getByRole('link', { name: 'Başvuruyu aç' }).click();
      await shown(page, '1. hamle · Deniz Ak · ADET');
      await field(page, 'Kararın gerekçesi').fill('Yeniden sayıldı.');

      await button(page, 'Hamleyi düzelt').click();
      await field(page, 'Doğrusu').fill('+12');
      await shown(page, '1. hamlenin doğrusu: 8H ADET (+12)');
      await button(page, 'Kalan taşları düzelt').click();
      await field(page, 'Oyuncu').selectOption({ label: 'Deniz Ak' });
      await field(page, 'Elinde kalan taşlar').fill('j');
      await checkPage(page, 'ruling-form');
      await button(page, 'Etkisini gör').click();
      expect(await rowsOf(page, 'Oyunun sonucu')).toEqual([
        'Deniz Ak 31 → 4 1 → 2',
        'Barış Gök 19 → 28 2 → 1',
      ]);
      await button(page, 'Vazgeç').click();
      await button(page, 'Kaldır: Hamleyi düzelt').click();
      await button(page, 'Kaldır: Kalan taşları düzelt').click();

      await button(page, 'Yeniden say').click();
      await button(page, 'Etkisini gör').click();
      expect(await rowsOf(page, 'Oyunun sonucu')).toEqual([
        'Deniz Ak 31 → 13 1 → 2',
        'Barış Gök 19 2 → 1',
      ]);
      expect(await rowsOf(page, 'Reyting')).toEqual([
        'Barış Gök 1480,00 → 1520,00',
        'Deniz Ak 1538,85 → 1501,15',
        'İpek Su 1481,15 → 1478,85',
      ]);
      await shown(page.getByRole('dialog'), 'En az 90 taş ne tahtada ne de bir ıstakada.');
      await checkPage(page, 'ruling-preview');
      expect(await ratings()).toEqual(['1538.85', '1480.00', '1481.15']);
      await button(page, 'Kararı ver').click();
      await eventually(async () =>
        expect(await ratings()).toEqual(['1501.15', '1520.00', '1478.85']),
      );
      await shown(page, 'Deniz Ak 31 (1. sıra) → 13 (2. sıra)');

      const { stranger, admin } = hall.pages;
      await open(stranger, '/disputes?kind=score');
      await shown(stranger, 'Yeniden sayıldı.');
      await open(stranger, `/games/${id}`);
      await shown(stranger, 'Sonuç hakem kararıyla değişti.');
      expect(await stranger.getByText('Sonuç masadan bildirildi.').count()).toBe(0);
      await open(admin, '/admin/log');
      await shown(admin, /Puan \(Deniz Ak #\d+\): 31 → 13/);
    });
  });
}
