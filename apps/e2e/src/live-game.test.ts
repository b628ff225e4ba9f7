import { boardOn, button, confirmed, eventually, lay, scoresOn } from './testing/game-page.js';
import {
  bestMove,
  checkPage,
  describeInChromium,
  HALL_HOST,
  hydrated,
  open,
  openChromium,
  PHONE,
  Relay,
  Server,
  START_TIMEOUT_MS,
  startGame,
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
      await page.getByText('karıştırılmasına tarayıcınız da katıldı').waitFor();
    }
    await checkPage(pages[0], 'game-about');
  });

  describe('in a hall, on plain HTTP', () => {
    const games: string[] = [];
    const hallUrl = () => `http://${HALL_HOST}:${server.port}`;
    const logIn = (page, { token }) =>
      page.context().addCookies([{ name: 'istaka_session', value: token, url: hallUrl() }]);
    async function playAndSee(tab, game: string) {
      const { toMove } = await players[0].game(game);
      const mover = players.find((player) => player.id === toMove);
      const { turns, board } = await mover.move(game, bestMove(await mover.game(game)));
      const moves = tab.getByRole('list', { name: 'Hamleler' }).getByRole('link');
      await moves.nth(turns).waitFor();
      expect(await boardOn(tab)).toBe(board.join(''));
    }
    beforeAll(async () => {
      await Promise.all([...pages, spectator].map((page) => page.context().close()));
      while (games.length < 10) games.push(await startGame(players.slice(0, 2)));
    });

    test('ten tabs follow ten games, whichever of them closes or hangs', async () => {
      const context = (await visit(browser, hallUrl())).context();
      const tabs = context.pages();
      while (tabs.length < 10) tabs.push(await context.newPage());
      for (const [at, tab] of tabs.entries()) await open(tab, `/games/${games[at]}`);
      expect(await tabs[0].evaluate('isSecureContext')).toBe(false);
      for (const [at, tab] of tabs.entries()) await playAndSee(tab, games[at]);

      // The last one opened holds the stream.
      await (await context.newCDPSession(tabs[9])).send('Debugger.enable');
      await tabs[9].evaluate('setTimeout(() => { debugger; })');
      await playAndSee(tabs[0], games[0]);
      await open(tabs[8], `/games/${games[8]}`);
      await playAndSee(tabs[8], games[8]);
      await tabs[8].close();
      await playAndSee(tabs[1], games[1]);
      await context.close();
    });

    test('a spectator asks for nothing while eight moves are played', async () => {
      const page = await visit(browser, hallUrl());
      await open(page, `/games/${games[2]}`);
      await playAndSee(page, games[2]);
      const asked: string[] = [];
      page.on(
        'request',
        (request) => request.resourceType() !== 'font' && asked.push(request.url()),
      );
      for (let move = 0; move < 8; move++) await playAndSee(page, games[2]);
      expect(asked).toEqual([]);
      await page.context().close();
    });

    test("a player's tabs show their racks beside a stranger's tab, and none once the login is revoked", async () => {
      const before = await visit(browser, hallUrl());
      await open(before, `/games/${games[3]}`);
      await playAndSee(before, games[3]);
      const login = await TestPlayer.logIn(server.url, players[0].username, players[0].password);
      await logIn(before, login);
      const tabs = [await before.context().newPage(), await before.context().newPage()];
      for (const [at, tab] of tabs.entries()) await open(tab, `/games/${games[4 + at]}`);
      for (const [at, tab] of tabs.entries()) {
        await playAndSee(tab, games[4 + at]);
        expect(await tab.locator('[data-slot]').count()).toBe(7);
      }
      await login.send('DELETE', '/sessions/current');
      for (const tab of tabs) {
        await tab.getByRole('link', { name: 'Giriş yap' }).waitFor();
        await eventually(async () => expect(await tab.locator('[data-slot]').count()).toBe(0));
      }
    });
  });
});
