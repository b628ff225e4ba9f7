import { boardOn, button, confirmed, eventually, lay, scoresOn } from './testing/game-page.js';
import {
  bestMove,
  checkPage,
  describeInChromium,
  hydrated,
  open,
  openChromium,
  PHONE,
  Relay,
  Server,
  START_TIMEOUT_MS,
  TestPlayer,
  visit,
} from './testing/index.js';

jest.setTimeout(2 * START_TIMEOUT_MS);

describeInChromium('three players and a spectator', () => {
  const hands = ['keyboard', 'tap', 'drag'] as const;
  let server, browser, relay, players, pages, spectator, id;

  const current = () => players[0].game(id);
  const follows = async (page) => {
    const { board, seats } = await current();
    await eventually(async () =>
      expect([await boardOn(page), await scoresOn(page)]).toEqual([
        board.join(''),
        seats.map(({ score }) => score),
      ]),
    );
  };
  const seatToMove = async () => {
    const { toMove } = await current();
    return players.findIndex((player) => player.id === toMove);
  };

  async function takeTurn(beforeSending = async (): Promise<void> => undefined) {
    const seat = await seatToMove();
    const [page, game] = [pages[seat], await players[seat].game(id)];
    const move = bestMove(game);
    await follows(page);
    await page.getByText(/^Sıra sizde/).waitFor();
    if (move.type === 'place') await lay(page, hands[seat], game.board.join(''), move.tiles);
    await beforeSending();
    if (move.type !== 'place') await confirmed(page, 'Pas', 'Pas geç');
    else if (hands[seat] === 'keyboard') await page.keyboard.press('Enter');
    else await button(page, /^Oyna · \d+$/).click();
    await eventually(async () => expect((await current()).turns).toBe(game.turns + 1));
  }

  async function playUntilSeat(seat) {
    while ((await seatToMove()) !== seat) await takeTurn();
  }

  beforeAll(async () => {
    [server, browser] = await Promise.all([Server.start(), openChromium()]);
    relay = await Relay.to(server.port);
    players = await Promise.all(
      ['Ayşe Işık', 'Çağrı Öztürk', 'İpek Güneş'].map((name) =>
        TestPlayer.signUp(server.url, name),
      ),
    );
    pages = await Promise.all([
      visit(browser, server.url, { as: players[0] }),
      visit(browser, server.url, { as: players[1], viewport: PHONE, hasTouch: true }),
      visit(browser, relay.url, { as: players[2], expectedErrors: /net::ERR_/ }),
    ]);
    spectator = await visit(browser, server.url);
  });
  afterAll(() => Promise.all([browser?.close(), relay?.close(), server?.stop()]));

  test('one invites two by name, who join from their home page and from the link', async () => {
    const [host, phone, third] = pages;
    await open(host, '/games/new');
    for (const [typed, name] of [
      ['cagri', 'Çağrı Öztürk'],
      ['ipek', 'İpek Güneş'],
    ]) {
      await host.getByRole('combobox', { name: 'Oyuncu ekle' }).fill(typed);
      await host.getByRole('option', { name }).click();
    }
    await host.getByLabel('Saatle oyna').check();
    await host.getByText('Diğer ayarlar').click();
    await checkPage(host, 'new-game');
    await button(host, 'Davet gönder').click();
    const link = await host.getByLabel('Oyunun bağlantısı').inputValue();
    id = link.replace(`${server.url}/games/`, '');
    await checkPage(host, 'game-waiting');

    await open(phone, '/');
    await checkPage(phone, 'home-my-turn');
    await phone
      .locator('section', { hasText: 'Sıra sizde' })
      .getByRole('link', { name: /Ayşe Işık/ })
      .tap();
    await button(phone, 'Katıl').tap();
    await open(third, `/games/${id}`);
    await checkPage(third, 'game-invited');
    await button(third, 'Katıl').click();
    await open(spectator, link);
    for (const page of pages)
      await eventually(async () => expect(await page.locator('[data-slot]').count()).toBe(7));
  });

  test('they play by keyboard, tap and drag, and everyone sees each move', async () => {
    for (let turn = 0; turn < 6; turn++) {
      await takeTurn();
      for (const page of [...pages, spectator]) await follows(page);
    }
    await playUntilSeat(1);
    await takeTurn(() => checkPage(pages[1], 'game-playing'));
    await checkPage(spectator, 'game-watching');
    expect(
      await spectator.getByRole('list', { name: 'Oyuncular' }).locator('[data-tile]').count(),
    ).toBe(0);
  });

  test('one loses the connection as a move is answered, and returns to no gap and no double', async () => {
    await playUntilSeat(2);
    relay.cutAtAnswerTo(/^POST \S+\/moves/);
    await takeTurn();
    await pages[2].getByText('Bağlantı koptu').waitFor();
    await playUntilSeat(2);
    const { turns } = await current();

    const retried = pages[2].waitForResponse(/\/moves$/);
    relay.mend();
    expect((await retried).status()).toBe(200);
    await follows(pages[2]);
    await pages[2].getByText('Bağlantı koptu').waitFor({ state: 'hidden' });
    expect((await current()).turns).toBe(turns);
    await eventually(async () =>
      expect(await pages[2].getByRole('list', { name: 'Hamleler' }).getByRole('link').count()).toBe(
        turns + 1,
      ),
    );
    expect(await pages[2].locator('main').getByRole('alert').count()).toBe(0);
  });

  test('the last round is announced, and everyone sees the same result', async () => {
    while (!(await current()).lastRound) await takeTurn();
    for (const page of [...pages, spectator]) await page.getByText('Son tur:').waitFor();
    while ((await current()).status === 'playing') await takeTurn();
    for (const page of [...pages, spectator]) {
      await page.getByText(/kazandı\.|berabere kaldı\./).waitFor();
      await follows(page);
    }
    for (const page of [...pages, spectator]) await checkPage(page, 'game-of-three');
  });

  test('each browser has kept its last receipt, and finds its own entropy in the game', async () => {
    const { receipt } = await current();
    for (const page of pages) {
      await page.reload();
      await hydrated(page);
      expect(JSON.parse(await page.evaluate(`localStorage['istaka.receipt.${id}']`))).toEqual(
        receipt,
      );
      await page.getByRole('tab', { name: 'Bilgi' }).click();
      await page.getByText('rastgele sayı oyunun kaydında').waitFor();
    }
    await checkPage(pages[0], 'game-about');
  });
});
