import { TestEvent } from './testing/events.js';
import { button, eventually } from './testing/game-page.js';
import {
  checkPage,
  describeInChromium,
  faultsOf,
  hydrated,
  open,
  openChromium,
  PHONE,
  playOn,
  Server,
  SIDEWAYS,
  sizeOfPicture,
  START_TIMEOUT_MS,
  startGame,
  TestPlayer,
  visit,
} from './testing/index.js';

jest.setTimeout(START_TIMEOUT_MS);

const ADMIN = { username: 'yonetici', password: 'uzun bir parola' };

describeInChromium('the site', () => {
  let server, browser, players;
  const heading = (page) => page.getByRole('heading', { level: 1 }).textContent();
  const fill = async (page, fields) => {
    for (const [label, text] of Object.entries(fields))
      await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };

  beforeAll(async () => {
    [server, browser] = await Promise.all([
      Server.start({ env: { ISTAKA_ADMIN_PASSWORD: undefined } }),
      openChromium(),
    ]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test('a new installation says that it is empty', async () => {
    const page = await visit(browser, server.url);
    await open(page, '/');
    expect(await page.locator('main').textContent()).toMatch(
      /turnuva yok.*Henüz oyun yok.*Henüz reytingli oyun/,
    );
    await checkPage(page, 'home-empty');
  });

  test('the printed link makes the first admin', async () => {
    const page = await visit(browser, server.url);
    await open(page, /\/setup\?token=\S+/.exec(server.output())![0]);
    await checkPage(page, 'setup');
    await fill(page, {
      Adınız: 'Yönetici',
      'Kullanıcı adı': 'yonetici',
      Parola: 'uzun bir parola',
    });
    await page.getByText('Merhaba, Yönetici').waitFor();
    const { account } = await (await page.request.get('/api/v1/sessions/current')).json();
    expect(account.roles).toContain('admin');
  });

  test('a visitor signs up, is taken back, logs out and logs in', async () => {
    const page = await visit(browser, server.url, { expectedErrors: /status of 40[01]/ });
    await open(page, '/games/new');
    await page.getByRole('link', { name: 'Hesap açın' }).click();
    await fill(page, { Adınız: 'Işıl', 'Kullanıcı adı': 'isil', Parola: 'kısa' });
    await page.getByText('Parola 8 ile 200 karakter').waitFor();
    await checkPage(page, 'signup');
    await fill(page, { Parola: 'uzun bir parola' });
    await page.waitForURL('**/games/new');
    await hydrated(page);

    await button(page, 'Hesap: Işıl').click();
    await checkPage(page, 'account-menu');
    await button(page, 'Çıkış yap').click();
    await page.getByRole('link', { name: 'Giriş yap' }).waitFor();
    await open(page, '/login');
    await fill(page, { 'Kullanıcı adı': 'isil', Parola: 'yanlış parola' });
    await page.getByText('Kullanıcı adı ya da parola yanlış.').waitFor();
    await checkPage(page, 'login');
    await fill(page, { Parola: 'uzun bir parola' });
    await page.getByText('Merhaba, Işıl').waitFor();
  });

  test('is Turkish whatever the browser asks for, and remembers a language and a theme', async () => {
    const page = await visit(browser, server.url, { locale: 'en-US', viewport: PHONE });
    await open(page, '/');
    await button(page, 'Menü').click();
    await page.getByRole('link', { name: 'Oyunlar', exact: true }).click();
    await button(page, 'Dil ve görünüm').click();
    await page.getByLabel('English').check();
    await page.getByLabel('Dark').check();
    await checkPage(page, 'preferences');
    await page.reload();
    expect(await heading(page)).toBe('Games');
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(
      'rgb(16, 24, 27)',
    );
  });

  describe('with games', () => {
    beforeAll(async () => {
      const names = ['Ayşe Işık', 'Çağrı Öztürk', 'Şehrazat Gülbahar Karaosmanoğlu-Yeşilçimen'];
      players = await Promise.all(names.map((name) => TestPlayer.signUp(server.url, name)));
      await playOn(await startGame(players), players);
      await playOn(await startGame(players.slice(0, 2)), players, ({ turns }) => turns === 5);
      await eventually(async () =>
        expect((await players[0].get('/leaderboard')).items).toHaveLength(3),
      );
    });

    test.each([
      ['home', '/'],
      ['leaderboard', '/leaderboard'],
      ['games', '/games'],
      ['player', '/players/ID'],
    ])('the %s page arrives with its data, and is sound', async (name, route) => {
      const path = route.replace('ID', players[2].id);
      const plain = await visit(browser, server.url, { javaScriptEnabled: false });
      await plain.goto(path);
      expect(await plain.locator('main').innerText()).toContain('Çağrı Öztürk');
      await plain.context().close();
      const page = await visit(browser, server.url);
      await open(page, path);
      await checkPage(page, name);
      await page.context().close();
    });

    test('without scripts, the header leads to the search and to how the game is played', async () => {
      const page = await visit(browser, server.url, { javaScriptEnabled: false });
      const main = page.getByRole('main');
      await page.goto('/games');
      await page.getByRole('link', { name: 'Sitede ara' }).click();
      await page.getByRole('searchbox').fill('ışık');
      await page.keyboard.press('Enter');
      await main.getByText('Sözlükte var').waitFor();
      await main.getByRole('link', { name: 'Ayşe Işık' }).click();
      await page.waitForURL(`**/players/${players[0].id}`);

      await page.getByRole('link', { name: 'Nasıl oynanır' }).click();
      await main.getByText(/^EH EK EL/).waitFor();
      const words = (await main.locator('dt.word').allTextContents()).slice(0, 5);
      expect(words).toEqual(['ÇİÇEK', 'VİDA', 'EV', 'Kİ', 'PORTAKAL']);
      expect((await players[0].post('/judgements', { words })).valid).toBe(true);
      await page.context().close();
    });

    test('games are filtered through the address, and a list that failed can be tried again', async () => {
      const page = await visit(browser, server.url, { expectedErrors: /net::ERR_/ });
      const listed = (count) =>
        eventually(async () => expect(await page.locator('main li a').count()).toBe(count));
      await open(page, '/games?status=nonsense');
      await listed(2);
      await page.getByRole('combobox', { name: 'Oyuncu' }).fill('sehrazat');
      await page.getByRole('option', { name: /Şehrazat/ }).waitFor();
      await page.keyboard.press('Enter');
      await listed(1);
      expect(page.url()).toContain(`player=${players[2].id}`);

      await page.route('**/api/v1/games?*', (route) => route.abort());
      await page.getByLabel('Durum').selectOption('playing');
      await page.getByText('Sunucuya ulaşılamıyor').waitFor();
      await checkPage(page, 'games-failed');
      await page.unrouteAll();
      await button(page, 'Yeniden dene').click();
      await page.getByText('Bu filtrelere uyan oyun yok.').waitFor();
    });
  });

  test('a shared link has a picture of its own, which shows an admin no masked name', async () => {
    const admin = await TestPlayer.logIn(server.url, ADMIN.username, ADMIN.password);
    const event = await TestEvent.create(admin, 'Okul Kupası 🏆', 1);
    await event.checkIn([
      { name: 'Saklı Çocuk', birthYear: new Date().getFullYear() - 9 },
      { name: '李明' },
    ]);
    await event.enterSlips(await event.publish(1));
    const child = `/players/${(await admin.get(event.path)).entrants[0].playerId}`;
    await eventually(async () => expect((await admin.get(child)).games).toBe(1));
    const cookie = `istaka_session=${admin.token}`;
    for (const [path, picture] of [
      ['/games', '/picture'],
      [child, `${child}/picture`],
      [`${event.path}/rounds`, `${event.path}/picture`],
    ]) {
      const html = await (await fetch(server.url + path)).text();
      const [, url] = /property="og:image" content="([^"?]+)/.exec(html)!;
      expect([url, await sizeOfPicture(url)]).toEqual([server.url + picture, '1200x630']);
      expect(html).toContain('name="twitter:card" content="summary_large_image"');
      const [admins, publics] = await Promise.all(
        [{ cookie }, {}].map(async (headers) => (await fetch(url, { headers })).arrayBuffer()),
      );
      expect(Buffer.from(admins).equals(Buffer.from(publics))).toBe(true);
    }
  });

  test('an admin gives the site a name and a logo, which a phone can install', async () => {
    const name = 'Türkiye Scrabble Oyuncuları Federasyonu';
    const page = await visit(browser, server.url, { as: ADMIN });
    const choose = (buffer: Buffer) =>
      page.getByLabel('Logo dosyası').setInputFiles({ name: 'logo', mimeType: '', buffer });
    await open(page, '/admin/site');
    await page.getByLabel('Tanıtım yazısı').fill('Her salı akşamı buluşuyoruz. '.repeat(9));
    await fill(page, { 'Kısa ad': 'TSOF', 'Sitenin adı': name });
    await page.getByRole('banner').getByText(name).waitFor();
    await choose(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'));
    await page.getByText('PNG olarak kaydedip').waitFor();
    await choose(await page.screenshot({ type: 'jpeg' }));
    const logo = await page.getByAltText('Şimdiki logo').getAttribute('src');
    expect(await sizeOfPicture(server.url + logo)).toBe('512x344');
    await page.context().close();

    const phone = await visit(browser, server.url, { viewport: SIDEWAYS });
    await open(phone, '/');
    expect([await phone.title(), await heading(phone)]).toEqual([name, name]);
    const { y, height } = await phone.getByRole('main').getByText('Botla hemen oyna').boundingBox();
    expect(y + height).toBeLessThan(SIDEWAYS.height);
    const chromium = await phone.context().newCDPSession(phone);
    const { errors, data } = await chromium.send('Page.getAppManifest');
    const manifest = JSON.parse(data);
    expect([errors, manifest]).toMatchObject([
      [],
      { name, short_name: 'TSOF', display: 'standalone' },
    ]);
    const apple = await phone.locator('[rel=apple-touch-icon]').getAttribute('href');
    const icons = [...manifest.icons, { src: apple, sizes: '180x180' }];
    expect(icons).toHaveLength(4);
    for (const { src, sizes } of icons) expect(await sizeOfPicture(server.url + src)).toBe(sizes);
    await checkPage(phone, 'home-named');
  });

  test('an unknown page, game or player is a 404 that says so', async () => {
    const page = await visit(browser, server.url, { expectedErrors: /status of 404/ });
    for (const path of ['/games/x', '/players/00000000-0000-4000-8000-000000000000', '/nowhere']) {
      expect((await page.goto(path)).status()).toBe(404);
      expect(await heading(page)).toBe('Sayfa bulunamadı');
    }
    await checkPage(page, 'not-found');
  });

  test('the check of a page finds each kind of fault', async () => {
    const page = await visit(browser, server.url, { bypassCSP: true });
    await page.route('http://localhost/**', (route) => route.fulfill({ body: '' }));
    await open(page, '/login');
    await page.evaluate(
      `document.body.insertAdjacentHTML('beforeend', '<img src="http://localhost/" style="min-width: 400px; height: 9px">'); console.error('broken')`,
    );
    const kinds = (await faultsOf(page, 'faulty')).map((fault) => fault.split(':')[0]);
    expect(new Set(kinds)).toEqual(
      new Set(['axe image-alt', 'Scrolls sideways', 'Console', 'Another host']),
    );
  });
});
