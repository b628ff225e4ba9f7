import type { Page, Route } from 'playwright-core';
import { button } from '../game-page.js';
import { checkPage, open, type TestPlayer } from '../index.js';
import { entropyOf } from '../seeded-deals.js';
import { shown, type Hall } from './hall.js';

const ALARM = 'Bu oyunun taşlarına güvenmeyin.';
const CHOSEN = entropyOf('the operator');

/** The page's routes play a server that wants to choose the tiles. */
export function describeDeals(hall: Hall): void {
  describe('a player’s browser and the deal', () => {
    let page: Page, me: TestPlayer, rival: TestPlayer, id: string;
    const join = () => button(page, 'Katıl').click();
    const joinInMyName = () => me.post(`/games/${id}/join`, { entropy: CHOSEN });
    const resign = () => rival.move(id, { type: 'resign' });
    const once = (path: string, handle: (route: Route) => Promise<void>) =>
      page.route(`**/api/v1/games/${id}${path}`, handle, { times: 1 });
    const refuse = (route: Route, status: number, code: string) =>
      route.fulfill({ status, json: { status, code } });

    beforeAll(async () => {
      [me, rival] = await hall.signUp('Oya Tan', 'Cem Ak');
      page = await hall.visit(me, /status of (409|503)/);
      // Other tests' browsers always make the same entropy, which would hide a second one.
      await page.context().addInitScript('delete crypto.getRandomValues');
    });
    beforeEach(async () => {
      ({ id } = await rival.post('/games', { players: [rival.id, me.id] }));
      await rival.post(`/games/${id}/join`, { entropy: entropyOf(id) });
      await open(page, `/games/${id}`);
    });
    afterEach(() => page.unrouteAll());

    test('sends the same entropy after a refusal and a reload, and saves it in the receipt', async () => {
      const { seedHash, receipt: head } = await me.game(id);
      await once('/join', (route) => refuse(route, 503, 'unavailable'));
      const [request] = await Promise.all([page.waitForRequest('**/join'), join()]);
      await page.locator('main').getByRole('alert').waitFor();
      await open(page, `/games/${id}`);
      await Promise.all([page.waitForResponse('**/join'), join()]);
      const { entropy } = request.postDataJSON();
      expect((await me.game(id)).seats[1].entropy).toBe(entropy);

      await resign();
      await shown(page, 'Taş çekimi doğrulandı.');
      await button(page, 'Kaydı doğrula').click();
      await shown(page, 'birlikte karıştırılmış ve sonradan değişmemiş');
      const link = page.getByRole('dialog').getByRole('link', { name: 'Makbuzu indir' });
      const saved = await (await fetch((await link.getAttribute('href'))!)).json();
      const before = { seedHash, entropies: [entropyOf(id), null], head };
      expect(saved).toMatchObject({ stream: id, seat: 1, entropy, before });
      expect(await page.locator('main').getByRole('alert').count()).toBe(0);
    });

    test('sends one entropy from two tabs', async () => {
      const tabs = [page, await page.context().newPage()];
      await open(tabs[1], `/games/${id}`);
      const sent = await Promise.all(
        tabs.map(async (tab) => {
          await tab.route('**/join', (route) => refuse(route, 503, 'unavailable'));
          const request = tab.waitForRequest('**/join');
          await button(tab, 'Katıl').dispatchEvent('click');
          return (await request).postData();
        }),
      );
      await tabs[1].close();
      expect(sent[0]).toBe(sent[1]);
    });

    test('warns at once when its entropy is replaced, though told that it had joined', async () => {
      await once('/join', async (route) => {
        await joinInMyName();
        await refuse(route, 409, 'already-joined');
      });
      await join();
      await shown(page, ALARM);
      await open(page, `/games/${id}`);
      await shown(page, 'tarayıcınız olmadan karıştırılmış');
      await checkPage(page, 'deal-alarm');
    });

    test('warns when the seed is not the one that it saw before joining', async () => {
      const json = { ...(await me.game(id)), seedHash: CHOSEN };
      await once('', (route) => route.fulfill({ json }));
      await join();
      await shown(page, 'siz katıldıktan sonra torbayı yeniden karıştırmış');
    });

    test('says so when its seat was taken without it', async () => {
      await joinInMyName();
      await shown(page, 'Oyuna bu tarayıcıdan katılmadınız.');
      await checkPage(page, 'deal-unknown');
    });

    test('checks the record unasked, and says when it is kept back', async () => {
      // Only the signed history differs from what was shown, which the live game does not tell.
      const game = await me.game(id);
      const json = { ...game, receipt: { ...game.receipt, hash: CHOSEN } };
      await once('', (route) => route.fulfill({ json }));
      await Promise.all([page.waitForResponse('**/join'), join()]);
      await once('/record', (route) => refuse(route, 409, 'game-not-ended'));
      await resign();
      await shown(page, 'henüz doğrulanmadı');
      await button(page, 'Yeniden dene').click();
      await shown(page, ALARM);
      await shown(page, 'siz katılmadan önceki hâli');
    });
  });
}
