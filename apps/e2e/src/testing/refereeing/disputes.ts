import { join } from 'node:path';
import { CENTRE, EMPTY_BOARD, squareAt } from '@istaka/rules';
import type { Page } from 'playwright-core';
import { button, eventually, lay, tdkWordsOn } from '../game-page.js';
import { checkPage, open, startGame, type TestPlayer } from '../index.js';
import { field, rowsOf, shown, type Hall } from './hall.js';

const longest = (sentence: string) => sentence.repeat(100).slice(0, 1999) + '.';

export function describeDisputes(hall: Hall): void {
  describe('a word that the lexicon refused', () => {
    let me: TestPlayer, rival: TestPlayer, page: Page, id: string, word: string, path: string;

    test('is taken to a referee at once, with the word filled in', async () => {
      [me, rival] = await hall.signUp('Ayşe Işık', 'Çağrı Öztürk');
      id = await startGame([me, rival], { starter: me.id, clock: 25 });
      const rack = (await me.game(id)).seats.find((seat) => seat.rack)!.rack!;
      const tiles = rack.toSorted().map((tile, at) => ({
        square: squareAt(CENTRE + at),
        letter: tile === '?' ? 'Ğ' : tile,
        blank: tile === '?',
      }));
      word = tiles.map(({ letter }) => letter).join('');
      page = await hall.visit(me);
      await open(page, `/games/${id}`);
      await lay(page, 'keyboard', EMPTY_BOARD, tiles);
      await page.keyboard.press('Enter');
      await button(page, `Hakeme başvur: ${word}`).click();
      expect(await field(page, 'Kelime').last().inputValue()).toBe(word);
      await field(page, 'Gerekçe').fill(longest('Bu kelime sözlüğün yeni baskısında geçiyor. '));
      await checkPage(page, 'open-dispute');
      await button(page, 'Başvuruyu gönder').click();
      path = (await page.getByRole('link', { name: 'Başvuruyu aç' }).getAttribute('href'))!;
      await page.keyboard.press('Escape');
    });

    test('stays hidden from strangers while the game is live', async () => {
      const { stranger } = hall.pages;
      await open(stranger, path);
      await shown(stranger, 'oyun bitene kadar gizli');
      expect(await stranger.content()).not.toContain(word);
    });

    test('is answered by the opponent, with a photo', async () => {
      const theirs = await hall.visit(rival);
      await open(theirs, path);
      await theirs.getByText('Yanıt yaz ya da fotoğraf ekle').click();
      await field(theirs, 'Yanıtınız').fill('Böyle bir kelime duymadım.');
      await button(theirs, 'Yanıtı gönder').click();
      const buffer = await page.locator('[data-board]').screenshot();
      await theirs
        .getByLabel('Tahtanın ya da çizelgenin fotoğrafı')
        .setInputFiles({ name: 'tahta.png', mimeType: 'image/png', buffer });
      const photo = theirs.getByAltText('Fotoğraf (ekleyen: Çağrı Öztürk)');
      await eventually(async () =>
        expect(await photo.evaluate((image: any) => image.naturalWidth)).toBeGreaterThan(0),
      );
      await theirs.context().close();
    });

    test('lets the referee see the racks only after a warning, as one logged look', async () => {
      const { referee } = hall.pages;
      const looks = async () =>
        (await hall.admin.get('/officials-log')).items.filter(
          ({ action, subject }) => action === 'saw-live-racks' && subject === id,
        );
      await open(referee, `/games/${id}/audit`);
      await checkPage(referee, 'audit-warning');
      expect(await looks()).toEqual([]);
      await button(referee, 'Istakaları göster').click();
      await referee.getByRole('tab', { name: 'Olaylar' }).click();
      expect(await rowsOf(referee, 'Olaylar')).toContainEqual(
        expect.stringContaining('Başvuru açıldı Ayşe Işık'),
      );
      expect(await looks()).toHaveLength(1);
    });

    test('is allowed by the referee, and then played', async () => {
      const { referee } = hall.pages;
      await open(referee, '/disputes');
      await checkPage(referee, 'queue');
      await referee.getByRole('link', { name: word }).first().click();
      await shown(referee, 'Böyle bir kelime duymadım.');
      expect(await tdkWordsOn(referee)).toEqual([word.toLocaleLowerCase('tr')]);
      await button(referee, 'Saati durdur').click();
      await button(referee, 'Saati başlat').waitFor();
      expect((await me.game(id)).timer!.stopped).toBe('referee');
      await button(referee, 'Kelimeye izin ver').click();
      await button(referee, 'Sözlüğe ekle').click();
      await field(referee, 'Kararın gerekçesi').fill(longest('Basılı sözlükte madde başıdır. '));
      await checkPage(referee, 'dispute-open');
      await button(referee, 'Etkisini gör').click();
      await shown(referee, 'Kimsenin reytingi değişmiyor.');
      await button(referee, 'Kararı ver').click();
      await shown(referee, 'Hakem kararı: Başvuru kabul edildi');

      await page.locator('[data-board]').press('Enter');
      await eventually(async () =>
        expect((await me.game(id)).board[7]).toMatch(/^\.{7}[^.]{7}\.$/),
      );
      await checkPage(page, 'game-with-dispute');
      await page.context().close();
    });

    test('is a precedent once the game is over, and the source of a lexicon version', async () => {
      await rival.move(id, { type: 'resign' });
      const { stranger } = hall.pages;
      await open(stranger, '/disputes');
      await field(stranger, 'Kelime arayın').fill('zzz');
      await shown(stranger, 'bu kelimeyle ilgili başvuru yok');
      await field(stranger, 'Kelime arayın').fill(word.slice(0, 4).toLocaleLowerCase('tr'));
      await shown(stranger, 'Basılı sözlükte madde başıdır.');
      await eventually(async () => expect((await me.get('/lexicons')).items).toHaveLength(2));
      await open(stranger, '/lexicons');
      await shown(stranger, `Eklenen: ${word}`);
      expect(await stranger.getByRole('link', { name: 'Kararı okuyun' }).getAttribute('href')).toBe(
        path,
      );
    });

    test('is appealed, and prints on one A4 page with every text at its longest', async () => {
      const theirs = await hall.visit(rival);
      await open(theirs, path);
      await theirs.getByText('Kararı temyize götür').click();
      await field(theirs, 'Karar sizce neden yanlış?').fill('O baskı geçerli değil.');
      await button(theirs, 'Temyiz isteğini gönder').click();
      await shown(theirs, 'Temyizde');
      await theirs.context().close();

      const { admin } = hall.pages;
      await open(admin, '/inbox');
      await admin.getByRole('link', { name: 'Bir karar temyize götürüldü' }).click();
      await admin.getByRole('radio', { name: 'Başvuru reddedildi' }).check();
      await button(admin, 'Puanı değiştir').click();
      await field(admin, 'Oyuncu').selectOption({ label: me.name });
      await field(admin, 'Puan').fill('-50');
      await field(admin, 'Kararın gerekçesi').fill(longest('Turnuvada eski baskı geçerlidir. '));
      await button(admin, 'Etkisini gör').click();
      await button(admin, 'Kararı ver').click();
      await shown(admin, 'Temyiz kararı: Başvuru reddedildi');
      await shown(admin, 'Ayşe Işık: −50 puan');
      await shown(admin, 'Karardan önce ve sonra');
      await checkPage(admin, 'dispute-final');
      const folder = process.env.SCREENSHOTS;
      const pdf = await admin.pdf({ format: 'A4', path: folder && join(folder, 'ruling.pdf') });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    });
  });
}
