import { join } from 'node:path';
import type { Game } from '@istaka/contracts';
import type { Page } from 'playwright-core';
import { button, eventually, rackTile, square } from '../game-page.js';
import { bestMove, complaintsOf, faultsOf, hydrated, open, PHONES, tap } from '../index.js';
import { field, shown, type Hall } from '../refereeing/hall.js';

const DOUBLE_TAP_MS = 400;

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const gameIdOn = (page: Page) => page.url().split('/games/')[1];

/** As the page's visitor sees it. */
async function read<Answer = Game>(page: Page, path: string): Promise<Answer> {
  return (await page.request.get(`/api/v1${path}`)).json();
}

const gameOn = (page: Page) => read(page, `/games/${gameIdOn(page)}`);
const idOf = async (page: Page) => (await read<any>(page, '/sessions/current')).account.playerId;

async function hasRack(page: Page): Promise<void> {
  await page.locator('[data-slot]').nth(6).waitFor();
  await hydrated(page);
}

/** Axe runs upright only, and a phone that is held sideways is saved as it is. */
async function check(page: Page, held: string, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `screen-${name}-${held}.png`) });
  expect(held === 'upright' ? await faultsOf(page, name, 'phone') : complaintsOf(page)).toEqual([]);
}

export function describeLobby(hall: Hall): void {
  test.each(Object.entries(PHONES))(
    'one tap on a phone held %s gives a stranger a rack and the turn, and they play',
    async (held, phone) => {
      const page = await hall.visitOn(phone);
      await open(page, '/');
      await check(page, held, 'play-now');
      await tap(button(page, 'Botla hemen oyna'));
      await hasRack(page);
      const game = await gameOn(page);
      expect(game).toMatchObject({ toMove: await idOf(page), rated: false, botLevel: 'beginner' });
      await check(page, held, 'guest-game');

      const move = bestMove(game);
      if (move.type === 'place') {
        for (const { square: name, letter, blank } of move.tiles) {
          await tap(rackTile(page, blank ? '?' : letter));
          await tap(square(page, name));
          if (blank) await tap(button(page.getByRole('dialog'), letter));
        }
        await tap(button(page, /^Oyna ·/));
      } else {
        // The deal is random, and a rare rack has no opening.
        await tap(button(page, 'Pas'));
        await tap(button(page.getByRole('dialog'), 'Pas geç'));
      }
      await eventually(async () => expect((await gameOn(page)).turns).toBe(2));
      await page.context().close();
    },
  );

  test('lost answers and a double tap make one guest and one game, which signing up keeps', async () => {
    const page = await hall.visitOn(PHONES.upright, /ERR_FAILED/);
    const answers: Record<string, string[]> = { guests: [], games: [] };
    await page.route(/\/api\/v1\/(guests|games)$/, async (route) => {
      const ids = answers[route.request().url().split('/').at(-1)!];
      const response = await route.fetch();
      const { playerId, id } = await response.json();
      if (ids.push(playerId ?? id) > 1) return route.fulfill({ response });
      if (playerId) await page.context().clearCookies();
      return route.abort();
    });
    await open(page, '/');
    await tap(page.getByLabel('Usta'));
    for (const lost of [answers.guests, answers.games]) {
      await button(page, 'Botla hemen oyna').click();
      await eventually(async () => expect(lost).not.toEqual([]));
      await page.getByRole('main').getByRole('alert').waitFor();
      // Any sooner, the site takes the next tap for the second half of this one.
      await page.waitForTimeout(DOUBLE_TAP_MS);
    }
    await button(page, 'Botla hemen oyna').dblclick();
    await hasRack(page);
    const [guest, url] = [await idOf(page), page.url()];
    expect(answers.guests).toEqual([guest, guest]);
    const { items } = await read<any>(page, `/games?player=${guest}`);
    expect(items).toMatchObject([{ id: gameIdOn(page), botLevel: 'strong' }]);

    await link(page, 'Hesap aç').last().click();
    await link(page, 'Giriş yapın').click();
    await shown(page, 'var olan bir hesaba taşınamaz');
    await link(page, 'Hesap açın').click();
    await shown(page, 'yeni hesabınızda kalır');
    await field(page, 'Adınız').fill('Defne Konuk');
    await field(page, 'Kullanıcı adı').fill('defne');
    await field(page, 'Parola').fill('yedi harf elli puan');
    await button(page, 'Hesap aç').click();
    await page.waitForURL(url);
    await hasRack(page);
    expect([await idOf(page), await page.title()]).toEqual([
      guest,
      expect.stringContaining('Defne Konuk'),
    ]);
    await page.context().close();
  });

  test.each(Object.entries(PHONES))(
    'two strangers with phones held %s go from the lobby to a rematch',
    async (held, phone) => {
      const pages = [await hall.visitOn(phone), await hall.visitOn(phone)];
      const [host, other] = pages;
      const bothInPlay = async () => {
        await Promise.all(pages.map(hasRack));
        await eventually(async () => expect((await gameOn(host)).timer).not.toBeNull());
        expect(other.url()).toBe(host.url());
        return gameOn(host);
      };
      await open(host, '/');
      await tap(link(host, 'Lobide rakip bul'));
      await tap(host.getByLabel('10', { exact: true }));
      await check(host, held, 'lobby-empty');
      await tap(button(host, 'Teklif ver'));
      await shown(host, 'Rakip bekleniyor.');
      await check(host, held, 'lobby-waiting');
      await open(other, '/lobby');
      await check(other, held, 'lobby-offer');
      await tap(button(other, /^Kabul et: Misafir/));
      const first = await bothInPlay();
      expect(first).toMatchObject({ rated: false, rules: { clock: { minutes: 10 } } });

      await tap(button(other, 'Seçenekler'));
      await tap(button(other.getByRole('dialog'), 'Oyundan çekil'));
      await tap(button(other.getByRole('dialog').last(), 'Çekil'));
      // The result pushes the button down when it arrives, and a quicker tap would count as a double one.
      await shown(other.locator('[data-result]'), 'kazandı');
      await other.waitForTimeout(DOUBLE_TAP_MS);
      await tap(button(other, 'Rövanş iste'));
      await shown(host, 'rövanş istiyor (reytingsiz)');
      await check(host, held, 'rematch-asked');
      await tap(button(host, 'Kabul et'));
      await Promise.all(
        pages.map((page) => page.waitForURL((url) => !url.href.includes(first.id))),
      );
      const second = await bothInPlay();
      expect(second.rules).toEqual({ ...first.rules, starter: second.toMove });
      expect(second.toMove).not.toBe(first.toMove);
      expect(pages.flatMap(complaintsOf)).toEqual([]);
      await Promise.all(pages.map((page) => page.context().close()));
    },
  );

  test('a host who plays the bot from the guide meanwhile is called, and no button is covered', async () => {
    const [taker] = await hall.signUp('Ece Gelen');
    const page = await hall.visitOn(PHONES.upright);
    await open(page, '/how-to-play');
    await tap(button(page, 'Botla hemen oyna'));
    await hasRack(page);
    const { id } = await (
      await page.request.post('/api/v1/offers', {
        data: { clock: { minutes: 10 } },
        headers: { 'x-istaka-site': '1' },
      })
    ).json();
    const { gameId } = await taker.post(`/offers/${id}/acceptance`);
    await taker.join(gameId, 1);
    await open(page, page.url());
    await shown(page, 'Ece Gelen kabul etti.');
    for (const { viewport } of Object.values(PHONES)) {
      await page.setViewportSize(viewport);
      await tap(button(page, 'Pas'));
      await tap(button(page.getByRole('dialog'), 'Vazgeç'));
    }

    await tap(button(page, 'Oyuna git'));
    await shown(page, 'Saatler, Ece Gelen oyunu açınca başlar.');
    await page.setViewportSize(PHONES.upright.viewport);
    await tap(button(page, 'İptal et'));
    await shown(page, 'Oyun başlamadan iptal edildi.');
    await tap(link(page, 'Lobide rakip bul'));
    await page.waitForURL('/lobby');

    await open(page, `/players/${await idOf(page)}`);
    await shown(page, 'Misafirlerin reytingi olmaz.');
    expect(await page.getByText('Reyting', { exact: true }).count()).toBe(0);
    await page.context().close();
  });

  test('a game that a player never opened says that, and only that', async () => {
    const players = await hall.signUp('Erken Gelen', 'Hiç Gelmeyen');
    const page = await hall.visit(players[0]);
    const { id } = await players[0].post('/games', {
      players: players.map(({ id }) => id),
      rules: { joinMinutes: 0.05 },
      awaitsOpening: true,
    });
    for (const [seat, player] of players.entries()) await player.join(id, seat);
    await players[0].post(`/games/${id}/opening`);
    await open(page, `/games/${id}`);
    await page.locator('[data-result]').waitFor();
    expect(await page.locator('main [data-tone=warning][role]').allTextContents()).toEqual([
      'Hiç Gelmeyen gelmediği için oyun iptal edildi. Kimsenin reytingi değişmedi.',
    ]);
    await page.context().close();
  });

  test('a host shares an invitation, is called to it from another page, and no clock ran', async () => {
    const [host, friend] = await hall.signUp('Sevgi Ev', 'Can Dost');
    const [hosts, friends] = [await hall.visit(host), await hall.visit(friend)];
    await hosts.addInitScript('navigator.share = async (data) => void (window.shared = data)');
    await open(hosts, `/games/new?opponent=${friend.id}`);
    await hosts.getByLabel('Saatle oyna').check();
    await button(hosts, 'Davet gönder').click();
    await shown(hosts, 'Katılması beklenen: Can Dost');
    await button(hosts, 'Paylaş').click();
    const [url, id] = [await hosts.evaluate<string>('window.shared.url'), gameIdOn(hosts)];
    expect(url).toBe(hosts.url());
    await open(hosts, '/leaderboard');

    await open(friends, url);
    await button(friends, 'Katıl').click();
    await shown(friends, /^Saatler, Sevgi Ev oyunu açınca başlar.*iptal olur .*\d\d:\d\d/);
    await friends.setViewportSize(PHONES.upright.viewport);
    await check(friends, 'upright', 'awaits-opening');
    await shown(hosts, 'Can Dost ile oyununuz başladı');
    await link(hosts, 'Bildirimler: 1 yeni').waitFor();
    await hosts.setViewportSize(PHONES.upright.viewport);
    await check(hosts, 'upright', 'summons');
    expect((await host.game(id)).timer).toBeNull();
    await button(hosts, 'Oyuna git').click();
    await friends.locator('[role=timer][data-running]').waitFor();
    await Promise.all([hosts, friends].map((page) => page.context().close()));
  });

  test('once an admin has switched guests off, the home page asks a stranger to log in', async () => {
    const { admin, stranger } = hall.pages;
    await open(admin, '/admin/accounts');
    await admin.getByLabel('Misafirler oynayabilsin').click();
    await eventually(async () => {
      await stranger.goto('/');
      expect(await link(stranger, 'Oynamak için giriş yap').count()).toBe(1);
    });
    await hall.admin.send('PUT', '/guests/admission', { allowed: true });
  });
}
