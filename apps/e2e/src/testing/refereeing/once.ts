import type { Page } from 'playwright-core';
import { button, confirmed, eventually, lay } from '../game-page.js';
import { checkPage, open, startGame, type TestPlayer } from '../index.js';
import { field, shown, type Hall } from './hall.js';

const NO_ANSWER = 'Sunucuya ulaşılamıyor.';
const IN_DOUBT = 'sunucuya ulaşmış olabilir';

/** The next POST to such a path is carried out, and its answer lost. Then it is sent again. */
async function loseAnswer(page: Page, path: RegExp, send: () => Promise<void>) {
  await page.route(path, async (route) => {
    const request = route.request();
    if (request.method() !== 'POST' || request.postDataJSON()?.preview) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await send();
  await shown(page, NO_ANSWER);
  await page.unroute(path);
  await send();
  await page.getByText(NO_ANSWER).waitFor({ state: 'detached' });
}

export function describeOnce(hall: Hall): void {
  describe('once means once', () => {
    let me: TestPlayer, rival: TestPlayer, page: Page, desk: Page;
    const sitDown = async () => {
      const id = await startGame([me, rival], { starter: me.id });
      await open(page, `/games/${id}`);
      return id;
    };
    beforeAll(async () => {
      [me, rival] = await hall.signUp('Bir Kez', 'İki Kez');
      page = await hall.visit(me, /net::ERR_/);
      desk = await hall.visit(hall.admin, /net::ERR_|status of 409/);
    });

    test('a dispute that is sent again after a lost answer is filed once', async () => {
      const id = await sitDown();
      await button(page, 'Hakeme başvur').click();
      await field(page, 'Gerekçe').fill('Puan yanlış.');
      await loseAnswer(page, /\/disputes$/, () => button(page, 'Başvuruyu gönder').click());
      await shown(page, 'Başvuruyu aç');
      expect((await me.game(id)).disputes.total).toBe(1);
    });

    test('an invitation is made once', async () => {
      await open(page, '/games/new');
      await page.getByLabel('Bağlantıyla çağır').check();
      await loseAnswer(page, /v1\/invitations$/, () => button(page, 'Bağlantı oluştur').click());
      await page.waitForURL(/\/invitations\//);
      expect((await me.get('/invitations')).items).toHaveLength(1);
    });

    test('a line of a sheet is added once and struck once, and no fast line is lost', async () => {
      const players = [{ playerId: me.id }, { playerId: rival.id }];
      const { id } = await hall.admin.post('/recorded-games', { players });
      const lines = async () => (await hall.admin.get(`/games/${id}/audit`)).sheet.entries.length;
      const add = button(desk, 'Satırı ekle');
      await open(desk, `/games/${id}/sheet`);
      for (const count of [1, 2]) {
        await desk.getByPlaceholder('8H ADET 12').fill('-3');
        await loseAnswer(desk, /\/entries$/, () => add.click());
        await add.and(desk.locator('[aria-busy=false]')).waitFor();
        expect(await lines()).toBe(count);
      }
      await loseAnswer(desk, /\/strike$/, () => button(desk, 'Son satırı sil').click());
      await add.and(desk.locator('[aria-busy=false]')).waitFor();
      expect(await lines()).toBe(1);

      // Three lines are typed before the first is sent, and a dispute makes that one stale.
      let goOn = () => {};
      const typed = new Promise<void>((resolve) => (goOn = resolve));
      await desk.route(/\/entries$/, (route) => typed.then(() => route.continue()), { times: 1 });
      for (const line of ['8H ADET 12', 'K8 .AŞ 6', '+5']) {
        await desk.getByPlaceholder('8H ADET 12').fill(line);
        await desk.keyboard.press('Enter');
      }
      await hall.admin.post(`/games/${id}/disputes`, { kind: 'score', reason: 'Araya girdi' });
      goOn();
      await field(desk, '4. satır · Bir Kez').fill('+10');
      await button(desk, 'Yeniden gönder').click();
      await shown(desk, 'İtiraz puanı +10');
      expect((await hall.admin.get(`/games/${id}/audit`)).sheet.entries).toMatchObject([
        { kind: 'exchange' },
        { kind: 'play', seat: 1, score: 12 },
        { kind: 'play', seat: 0, score: 6 },
        { kind: 'challenge-bonus', seat: 0, score: 10 },
      ]);
    });

    test('a tournament and an entrant are stored once, and a double click checks in once', async () => {
      await open(desk, '/admin/tournaments/new');
      await field(desk, 'Turnuvanın adı').fill('Tek Kupa');
      await loseAnswer(desk, /v1\/tournaments$/, () => desk.locator('main [type=submit]').click());
      await desk.waitForURL(/entrants$/);
      const { items } = await hall.admin.get('/tournaments');
      expect(items.map(({ name }) => name)).toEqual(['Tek Kupa']);

      await field(desk, 'Listeyi yapıştırın').fill('Ada Tek');
      await button(desk, 'Listeyi önizle').click();
      await button(desk, 'Listeyi kaydet').waitFor();
      await desk.route(/entrants\/file/, (route) => route.fetch().then(() => route.abort()), {
        times: 1,
      });
      await button(desk, 'Listeyi kaydet').click();
      await shown(desk, NO_ANSWER);
      await button(desk, 'Listeyi kaydet').click();
      await shown(desk, '1 katılımcı, 0 kişi geldi');

      // The answer comes between the two clicks, and turns the button into its opposite.
      const changes: string[] = [];
      desk.on('request', (sent) => sent.url().endsWith('/changes') && changes.push(sent.url()));
      await button(desk, /^Yoklama al: /).click();
      await shown(desk, '1 katılımcı, 1 kişi geldi');
      await desk
        .getByRole('row', { name: /Ada Tek/ })
        .getByRole('button')
        .first()
        .hover();
      await desk.mouse.down({ clickCount: 2 });
      await desk.mouse.up({ clickCount: 2 });
      await desk.reload();
      await shown(desk, '1 katılımcı, 1 kişi geldi');
      expect(changes).toHaveLength(1);
    });

    test('a stalled move that is cancelled never goes out, and may have', async () => {
      const id = await sitDown();
      const game = await me.game(id);
      const sent: string[] = [];
      await page.route('**/moves', (route) => route.abort());
      const failure = () => page.waitForEvent('requestfailed', (it) => it.url().endsWith('/moves'));
      const dismiss = async () => {
        await shown(page, IN_DOUBT);
        await button(page.getByRole('status'), 'Kapat').click();
      };
      for (const [opener, confirm] of [
        ['Pas', 'Pas geç'],
        ['Oyundan çekil', 'Çekil'],
      ]) {
        await Promise.all([failure(), confirmed(page, opener, confirm)]);
        await button(page, 'Vazgeç').click();
        await dismiss();
      }
      const letters = game.seats[0].rack!.filter((tile) => tile !== '?');
      const tiles = ['H8', 'I8'].map((square, at) => ({
        square,
        letter: letters[at],
        blank: false,
      }));
      await lay(page, 'keyboard', game.board.join(''), tiles);
      await page.keyboard.press('Enter');
      await shown(page, 'Sunucudan yanıt gelmedi.');
      await checkPage(page, 'move-stalled');
      await button(page, 'Vazgeç').click();
      await dismiss();
      await Promise.all([failure(), button(page, /^Oyna ·/).click()]);
      await button(page, 'Taşları geri al').click();
      await shown(page, IN_DOUBT);
      await checkPage(page, 'move-in-doubt');

      page.on('request', (it) => it.url().endsWith('/moves') && sent.push(it.postDataJSON().type));
      await page.unroute('**/moves');
      await confirmed(page, 'Pas', 'Pas geç');
      await eventually(async () => expect((await me.game(id)).turns).toBe(1));
      expect([sent, await page.getByText(IN_DOUBT).count()]).toEqual([['pass'], 0]);
    });
  });
}
