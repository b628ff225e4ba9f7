// npm run test:firefox. The same jobs are tested in more depth in Chromium, by npm test.
import type { Game } from '@istaka/contracts';
import type { Browser, Page } from 'playwright-core';
import { openFirefox, typeInto } from './testing/firefox.js';
import {
  boardOn,
  button,
  confirmed,
  eventually,
  lay,
  touch,
  type Hand,
} from './testing/game-page.js';
import {
  ADMIN_PASSWORD,
  bestMove,
  checkPage,
  hydrated,
  open,
  PHONE,
  playOn,
  Server,
  START_TIMEOUT_MS,
  startGame,
  tap,
  TestPlayer,
  visit,
  type VisitOptions,
} from './testing/index.js';
import { field, rowsOf, shown } from './testing/refereeing/hall.js';

jest.setTimeout(START_TIMEOUT_MS);

let server: Server, browser: Browser, admin: TestPlayer, me: TestPlayer, rival: TestPlayer;

async function pageAt(path: string, options: VisitOptions = {}): Promise<Page> {
  const page = await visit(browser, server.url, options);
  await open(page, path);
  return page;
}

async function endedGame(): Promise<string> {
  const id = await startGame([me, rival], { starter: me.id });
  await playOn(id, [me, rival], ({ turns }) => turns === 4);
  await rival.move(id, { type: 'resign' });
  await playOn(id, [me, rival]);
  return id;
}

beforeAll(async () => {
  [server, browser] = await Promise.all([Server.start(), openFirefox()]);
  admin = await TestPlayer.logIn(server.url, 'admin', ADMIN_PASSWORD);
  [me, rival] = await Promise.all(
    ['Ayşe Işık', 'Çağrı Öztürk'].map((name) => TestPlayer.signUp(server.url, name)),
  );
});
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

test('a visitor signs up, signs out and signs in', async () => {
  const page = await pageAt('/signup');
  const signIn = async () => {
    await typeInto(field(page, 'Kullanıcı adı'), 'isil');
    await typeInto(field(page, 'Parola'), 'uzun bir parola');
    await field(page, 'Parola').press('Enter');
    await button(page, 'Hesap: Işıl').waitFor();
    await hydrated(page);
  };
  await typeInto(field(page, 'Adınız'), 'Işıl');
  await signIn();
  await button(page, 'Hesap: Işıl').click();
  await button(page, 'Çıkış yap').click();
  await page.getByRole('link', { name: 'Giriş yap' }).first().waitFor();
  await open(page, '/login');
  await signIn();
  await checkPage(page, 'firefox-home');
});

test.each<[Hand, VisitOptions]>([
  ['tap', { viewport: PHONE, hasTouch: true }],
  ['keyboard', {}],
  ['drag', {}],
])("moves are made by %s, and the opponent's arrive live", async (hand, options) => {
  const id = await startGame([me, rival], { starter: me.id });
  const page = await pageAt(`/games/${id}`, { as: me, ...options });
  for (let played = 0; played < 2;) {
    const game = await me.game(id);
    const move = bestMove(game);
    if (move.type === 'place') {
      await lay(page, hand, game.board.join(''), [...move.tiles]);
      if (hand === 'keyboard') await page.keyboard.press('Enter');
      else if (hand === 'tap') await touch(button(page, /^Oyna ·/));
      else await button(page, /^Oyna ·/).click();
      await eventually(async () => expect((await me.game(id)).toMove).toBe(rival.id));
      played++;
    } else await me.move(id, move);
    const { board } = await rival.move(id, bestMove(await rival.game(id)));
    await eventually(async () => expect(await boardOn(page)).toBe(board.join('')));
  }
  await checkPage(page, `firefox-play-${hand}`);
});

describe('on a phone', () => {
  const phone = { viewport: PHONE, hasTouch: true };
  const hasRack = (page: Page) => page.locator('[data-slot]').nth(6).waitFor();
  const gameOn = async (page: Page): Promise<Game> =>
    (await page.request.get(`/api/v1${new URL(page.url()).pathname}`)).json();

  test('a guest gets a rack with one tap, moves, and is answered by the bot', async () => {
    const page = await pageAt('/', phone);
    await tap(button(page, 'Botla hemen oyna'));
    await hasRack(page);
    const game = await gameOn(page);
    const move = bestMove(game);
    if (move.type === 'place') {
      await lay(page, 'tap', game.board.join(''), [...move.tiles]);
      await tap(button(page, /^Oyna ·/));
    } else await confirmed(page, 'Pas', 'Pas geç');
    await eventually(async () => {
      const { turns, board } = await gameOn(page);
      expect([turns, await boardOn(page)]).toEqual([2, board.join('')]);
    });
    await checkPage(page, 'firefox-guest');
  });

  test('two strangers meet in the lobby, and have a rematch', async () => {
    const host = await pageAt('/lobby', phone);
    await touch(button(host, 'Teklif ver'));
    await shown(host, 'Rakip bekleniyor.');
    const other = await pageAt('/lobby', phone);
    await touch(button(other, /^Kabul et: Misafir/));
    await Promise.all([host, other].map(hasRack));
    await eventually(async () => expect((await gameOn(host)).timer).not.toBeNull());
    const first = await gameOn(host);
    await other.request.post(`/api/v1/games/${first.id}/moves`, {
      data: { type: 'resign', expectedVersion: first.version },
      headers: { 'x-istaka-site': '1' },
      failOnStatusCode: true,
    });
    await touch(button(other, 'Rövanş iste'));
    await touch(button(host, 'Kabul et'));
    await eventually(async () => {
      const games = await Promise.all([host, other].map(gameOn));
      expect(games).toMatchObject(Array(2).fill({ id: games[0].id, status: 'playing' }));
    });
  });
});

test('a game is replayed and verified, and its players are on the leaderboard', async () => {
  const id = await endedGame();
  const page = await pageAt(`/games/${id}`);
  await button(page, 'Başa dön').click();
  await eventually(async () => expect(await boardOn(page)).toMatch(/^\.+$/));
  await button(page, 'Sona git').click();
  const { board } = await me.game(id);
  await eventually(async () => expect(await boardOn(page)).toBe(board.join('')));
  await button(page, 'Kaydı doğrula').click();
  await shown(page, 'Kayıt doğrulandı');
  await shown(page, 'Kelimeler, oyunun sözlüğüyle denetlendi.');
  await checkPage(page, 'firefox-verified');

  await eventually(async () => expect((await me.get('/leaderboard')).items).toHaveLength(2));
  await open(page, '/leaderboard');
  expect(await rowsOf(page, 'Sıralama')).toEqual(
    [me, rival].map(({ name }) => expect.stringContaining(name)),
  );
  await checkPage(page, 'firefox-leaderboard');
});

test('a word is judged', async () => {
  const page = await pageAt('/judge');
  for (const [word, verdict] of [
    ['ışık', 'Geçerli'],
    ['ğğğ', 'Geçersiz'],
  ]) {
    await typeInto(field(page, 'Kelimeler'), word);
    await button(page, 'Karar ver').click();
    await page.getByText(verdict, { exact: true }).waitFor();
    await button(page, 'Yeni itiraz').click();
  }
  await checkPage(page, 'firefox-judge');
});

test('a director creates a tournament, pairs it and enters a result', async () => {
  const page = await pageAt('/admin/tournaments/new', { as: admin });
  await typeInto(field(page, 'Turnuvanın adı'), 'Tilki Kupası');
  await button(page, 'Turnuvayı oluştur').click();
  await typeInto(field(page, 'Listeyi yapıştırın'), 'İpek Şen\nÖmer Ağaç');
  const desk = new URL(page.url()).pathname.replace(/\/entrants$/, '');
  await button(page, 'Listeyi önizle').click();
  await button(page, 'Listeyi kaydet').click();
  await button(page, 'Herkes geldi').click();
  await shown(page, '2 katılımcı, 2 kişi geldi');
  await open(page, `${desk}/pairing`);
  await button(page, 'Eşleştir').click();
  await button(page, 'Yayımla').click();
  await typeInto(field(page, 'Fiş'), '2 412 1 388');
  await field(page, 'Fiş').press('Enter');
  await shown(page, '1. tur, masa 1: kaydedildi.');
  await checkPage(page, 'firefox-desk');
  await open(page, desk.replace('/admin', ''));
  expect((await rowsOf(page, 'Puan durumu'))[0]).toMatch(/^1 Ömer Ağaç.* 1 0 \+24/);
});

test('a dispute is opened and ruled on', async () => {
  const page = await pageAt(`/games/${await endedGame()}`, { as: rival });
  await button(page, 'Hakeme başvur').click();
  await page.getByRole('radio', { name: 'Davranış' }).check();
  await typeInto(field(page, 'Gerekçe'), 'Yardım aldı.');
  await button(page, 'Başvuruyu gönder').click();
  const path = (await page.getByRole('link', { name: 'Başvuruyu aç' }).getAttribute('href'))!;

  const bench = await pageAt(path, { as: admin });
  await bench.getByRole('radio', { name: 'Başvuru reddedildi' }).check();
  await typeInto(field(bench, 'Kararın gerekçesi'), 'Kanıt yok.');
  await button(bench, 'Etkisini gör').click();
  await button(bench, 'Kararı ver').click();
  await shown(bench, 'Hakem kararı: Başvuru reddedildi');

  const stranger = await pageAt(path);
  await shown(stranger, 'Kanıt yok.');
  expect(await stranger.content()).not.toContain('Yardım aldı.');
  await checkPage(stranger, 'firefox-ruling');
});
