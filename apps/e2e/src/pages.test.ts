import { button, eventually } from './testing/game-page.js';
import { apiPathOf, Gateway, type Trouble, type Verdict } from './testing/gateway.js';
import {
  ADMIN_PASSWORD,
  checkPage,
  complaintsOf,
  describeInChromium,
  faultsOf,
  HALL_HOST,
  hydrated,
  open,
  openChromium,
  PHONE,
  Server,
  START_TIMEOUT_MS,
  startGame,
  takeScreenshots,
  TestPlayer,
  visit,
} from './testing/index.js';
import { keyboardFaultsOf } from './testing/keyboard.js';
import { layoutFaultsOf } from './testing/layout-check.js';
import { addressOf, ROUTES } from './testing/pages/routes.js';
import { emptyScene, fullScene, MARKUP } from './testing/pages/scenes.js';

jest.setTimeout(START_TIMEOUT_MS);

const RETRY = 'Try again';
/** What a page cannot be drawn without. Its other reads each have a state of their own. */
const SUBJECT =
  /^\/(site|sessions\/current|games\/stream)$|^(\/[a-z]+)+\/[\da-f-]{36}(\/(replay|authority|statistics|ratings))?$/;
const EMPTY_OR_BROKEN =
  /<(tbody|ul|ol)(?![^>]*hidden)[^>]*><\/\1>|role="alert"|\b(NaN|undefined|null)\b/;
const never = new Promise<never>(() => {});

describeInChromium('every page', () => {
  let server, gateway, browser, admin, examples;
  const hallUrl = () => `http://${HALL_HOST}:${gateway.port}`;
  const setCookies = (page, ...cookies) =>
    page.context().addCookies(cookies.map((cookie) => ({ ...cookie, url: hallUrl() })));
  const adminsPage = async (options = {}) => {
    const page = await visit(browser, hallUrl(), options);
    await setCookies(page, { name: 'istaka_session', value: admin.token });
    return page;
  };
  /** A page as the server sends it, without its scripts. */
  const sent = async (address: string, trouble: Trouble = () => 'pass') => {
    const { name, value } = gateway.cookieFor(trouble);
    const response = await fetch(gateway.url + address, {
      headers: { cookie: `istaka_session=${admin.token}; ${name}=${value}` },
    });
    const html = (await response.text()).replace(/<script.*?<\/script>/gs, '');
    return { status: response.status, html };
  };

  beforeAll(async () => {
    server = await Server.start({ env: { ISTAKA_RATED_GAMES: 'officials' } });
    [gateway, browser, admin] = await Promise.all([
      Gateway.before(server.url),
      openChromium(),
      TestPlayer.logIn(server.url, 'admin', ADMIN_PASSWORD),
    ]);
  });
  afterAll(() => Promise.all([browser?.close(), gateway?.close(), server?.stop()]));

  describe('with nothing to show', () => {
    let page, empty;
    beforeAll(async () => void (page = await adminsPage()));
    afterAll(() => page?.context().close());

    const saysSo = async (route: string) => {
      await open(page, addressOf(route, empty ?? {}));
      const main = page.getByRole('main');
      await eventually(async () => expect(await main.getByText('Yükleniyor…').count()).toBe(0));
      const fault = EMPTY_OR_BROKEN.exec(await main.innerHTML())?.[0];
      expect([fault, complaintsOf(page)]).toEqual([undefined, []]);
      await takeScreenshots(page, `empty${route.replaceAll('/', '-')}`);
    };
    const SAYS_SO = '%s says so in words, not with an empty list or an error';

    test.each(ROUTES.filter((route) => !route.includes('[')))(SAYS_SO, saysSo);

    describe('but its subject', () => {
      beforeAll(async () => void (empty = await emptyScene(server.url, admin)));
      test.each(ROUTES.filter((route) => route.includes('[')))(SAYS_SO, saysSo);
    });
  });

  describe('with something to show', () => {
    let page, troubled, hanging;
    beforeAll(async () => {
      examples = await fullScene(server.url, admin);
      page = await adminsPage();
      troubled = await adminsPage({
        expectedErrors: /status of 50[03]|React error #441|Server Components render/,
      });
      // In English, since the other files go through these pages in Turkish.
      await setCookies(troubled, { name: 'istaka-locale', value: 'en' });
      await troubled.clock.install();
      // These wait out the site's deadlines while the other tests run.
      hanging = Promise.all([
        sent('/leaderboard', ({ path }) => (SUBJECT.test(path) ? 'pass' : never)),
        sent(examples['/games/[id]'], () => never),
      ]);
    });

    /** Opens a page whose parts the site cannot read. The browser waits, is refused, and asks again. */
    async function openThroughOutage(route: string, address: string) {
      // The header's bell reads the inbox on every page, and does without it.
      const isPart = (path: string) => !SUBJECT.test(path) && (path !== '/inbox' || route === path);
      const asked = { site: false, browser: false };
      let decide;
      let verdict = new Promise<Verdict>((resolve) => (decide = resolve));
      const trouble: Trouble = ({ path, by }) => {
        if (!isPart(path)) return 'pass';
        if (by === 'browser') return verdict;
        asked.site = true;
        return 'refuse';
      };
      await setCookies(troubled, gateway.cookieFor(trouble));
      const response = await troubled.goto(address, { waitUntil: 'commit' });
      const noteRequest = (request) => {
        const path = apiPathOf(new URL(request.url()).pathname);
        asked.browser ||= path !== undefined && isPart(path);
      };
      troubled.on('request', noteRequest);
      await hydrated(troubled);
      troubled.off('request', noteRequest);
      const main = troubled.getByRole('main');
      if (response.status() === 500) {
        await setCookies(
          troubled,
          gateway.cookieFor(() => 'pass'),
        );
        await Promise.all([troubled.waitForEvent('load'), button(main, RETRY).click()]);
        return hydrated(troubled);
      }
      if (!asked.site && !asked.browser) return decide('pass');

      const [loading, alerts] = [main.getByText('Loading…'), main.getByRole('alert')];
      if (asked.site) await loading.first().waitFor();
      decide('refuse');
      await eventually(async () => {
        await troubled.clock.fastForward(2_000);
        expect(await loading.count()).toBe(0);
        expect(await alerts.count()).toBeGreaterThan(0);
      });
      verdict = Promise.resolve('pass');
      await button(alerts, RETRY).evaluateAll((all: HTMLElement[]) =>
        all.forEach((each) => each.click()),
      );
      await eventually(async () => expect(await alerts.or(loading).count()).toBe(0));
    }

    test.each(ROUTES)(
      '%s outlives a slow and failing API, is sound and works by keyboard',
      async (route) => {
        const address = addressOf(route, examples);
        if (address.includes('[')) throw new Error(`Give ${route} an example in fullScene.`);
        const { status, html } = await sent(address);
        // The policy would block a style attribute.
        expect([status, /<b id="markup"|<[^>]* style="/.exec(html)?.[0]]).toEqual([200, undefined]);

        await openThroughOutage(route, address);
        expect(await troubled.locator('#markup').count()).toBe(0);
        expect(await keyboardFaultsOf(troubled)).toEqual([]);
        expect(await faultsOf(troubled, `page${route.replaceAll('/', '-')}`, 'phone')).toEqual([]);
      },
    );

    test('is sent without a list that is slow, and as the error page if its subject never comes', async () => {
      const [list, subject] = await hanging;
      expect(list).toMatchObject({ status: 200, html: expect.stringContaining('Yükleniyor…') });
      expect(subject.status).toBe(500);
    });

    test('is the error page while the API is away, and comes back when asked', async () => {
      let verdict: Verdict = 'refuse';
      await setCookies(
        troubled,
        gateway.cookieFor(() => verdict),
      );
      expect((await troubled.goto(examples['/players/[id]'])).status()).toBe(500);
      await troubled.getByRole('heading', { name: 'The page could not be shown' }).waitFor();
      expect(await troubled.getByRole('link', { name: 'Log in' }).count()).toBe(0);
      await checkPage(troubled, 'error');
      verdict = 'pass';
      await button(troubled, RETRY).click();
      await troubled.getByRole('heading', { name: MARKUP }).waitFor();
    });

    test('that is kept fresh says when it is stale', async () => {
      const trouble: Trouble = ({ by }) => (by === 'site' ? 'pass' : 'refuse');
      await setCookies(troubled, gateway.cookieFor(trouble));
      for (const route of ['/admin/tournaments/[id]/results', '/disputes/[id]', '/admin/backups']) {
        await open(troubled, addressOf(route, examples));
        await eventually(async () => {
          await troubled.clock.fastForward(10_000);
          expect(await troubled.getByText('may be out of date').count()).toBe(1);
        });
      }
    });

    test('keeps markup as text in its title, its link preview and a dispute', async () => {
      for (const route of ['/tournaments/[id]', '/players/[id]', '/games/[id]']) {
        await page.goto(examples[route]);
        expect(await page.title()).toContain(MARKUP);
      }
      expect(await page.locator('[property="og:title"]').getAttribute('content')).toContain(MARKUP);
      await page.goto(examples['/disputes/[id]']);
      await page.getByRole('paragraph').getByText(MARKUP, { exact: true }).waitFor();
    });

    test('of a game has a picture that draws markup, and does not obey it', async () => {
      const pictureOf = async (name: string) => {
        const { id } = await admin.post('/results', {
          players: [{ name }, { name: 'Ece Er' }],
          scores: [400, 300],
        });
        const response = await fetch(`${gateway.url}/games/${id}/picture`);
        expect([response.status, response.headers.get('content-type')]).toEqual([200, 'image/png']);
        return Buffer.from(await response.arrayBuffer()).toString('base64');
      };
      const pictures = [];
      for (const name of ['A<', 'A<', 'A&lt;', '<g>A<</g>']) pictures.push(await pictureOf(name));
      expect(pictures.map((each) => pictures.indexOf(each))).toEqual([0, 0, 2, 3]);
    });

    test('has a policy with a nonce of its own, behind a proxy and behind istaka serve', async () => {
      const nonces = new Set();
      for (const url of [gateway.url, server.url]) {
        for (const path of ['/login', '/nowhere']) {
          const response = await fetch(url + path, {
            headers: { 'content-security-policy': "script-src 'nonce-mine'" },
          });
          const policy = response.headers.get('content-security-policy');
          const [, nonce] = /script-src 'nonce-(\w{32})' 'strict-dynamic';/.exec(policy);
          nonces.add(nonce);
          expect(policy).not.toMatch(/unsafe|upgrade|,/);
          expect(response.headers.get('x-content-type-options')).toBe('nosniff');
          expect(response.headers.has('strict-transport-security')).toBe(false);
          expect(await response.text()).toContain(`nonce="${nonce}"`);
        }
      }
      expect(nonces.size).toBe(4);
      const { headers } = await fetch(`${gateway.url}/login`, {
        headers: { 'x-forwarded-proto': 'https' },
      });
      expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
    });

    test('runs its web worker on plain HTTP, and no script that was slipped into it', async () => {
      // About one opening rack in sixty has no play, and so no best one.
      const { steps } = await admin.get(`${examples['/games/[id]']}/replay`);
      const { turn } = steps.find(({ action }) => action.kind === 'play');
      await open(page, `${examples['/games/[id]']}?turn=${turn}`);
      expect(await page.evaluate('isSecureContext')).toBe(false);
      await page.getByRole('tab', { name: 'En iyiler' }).click();
      await page.getByRole('tabpanel').getByRole('button').first().waitFor();
      expect([page.workers().length, complaintsOf(page)]).toEqual([1, []]);

      await page.evaluate(
        `document.body.insertAdjacentHTML('beforeend', '<b id="trap" onclick="this.remove()">x</b>')`,
      );
      await page.locator('#trap').click();
      expect(await page.locator('#trap').count()).toBe(1);
      expect(await faultsOf(page, 'breach')).toContainEqual(
        expect.stringMatching(/^Policy: script-src-attr/),
      );
    });

    test('has a header that works by keyboard, and the check finds what does not', async () => {
      await open(page, '/judge');
      expect(await keyboardFaultsOf(page, 'header')).toEqual([]);
      await page.evaluate(() => {
        const main = document.querySelector('main');
        main.innerHTML = '<button tabindex="-1">a</button><button>b</button><p>c</p>';
        main.querySelectorAll('button')[1].style.outline = 'none';
        main.querySelector('p').style.cursor = 'pointer';
      });
      const kinds = async () => (await keyboardFaultsOf(page)).map((fault) => fault.split(':')[0]);
      expect(await kinds()).toEqual(['Not reached by Tab', 'No visible focus', 'Pointer only']);
      await page.evaluate(`addEventListener('keydown', (event) => event.preventDefault())`);
      expect(await kinds()).toEqual(['Focus trapped']);
    });

    test('is checked for a covered control and for text that spills', async () => {
      await open(page, '/judge');
      await page.evaluate(() => {
        const main = document.querySelector('main');
        main.innerHTML = `<button>a</button><p>${'W'.repeat(200)}</p>`;
        const { style } = main.querySelector('p');
        Object.assign(style, { position: 'relative', top: '-1.5rem', whiteSpace: 'nowrap' });
      });
      const faults = await layoutFaultsOf(page);
      expect(faults.map((fault) => fault.split(':')[0])).toEqual(['Spills', 'Covered']);
    });

    test('with a form shows a hidden field that is at fault, or does without it', async () => {
      const isFocused = (field) => field.evaluate((each) => each === document.activeElement);
      const refusesAt = async (disclosure: string, label: string, text: string, submit: string) => {
        await page.getByText(disclosure).click();
        await page.getByLabel(label).fill(text);
        await page.getByText(disclosure).click();
        await button(page, submit).click();
        expect(await isFocused(page.getByLabel(label))).toBe(true);
      };
      await open(page, '/verify');
      const record = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('{}') };
      await page.getByLabel('Oyunun kaydı').setInputFiles(record);
      await refusesAt('Kayıt başka bir sunucudan mı?', 'açık anahtarı', 'xyz', 'Kaydı doğrula');

      await open(page, '/admin/tournaments/new');
      await page.locator('[name=name]').fill('Gizli Alan Kupası');
      await refusesAt('Diğer ayarlar', 'Değişim için torbada en az', '', 'Turnuvayı oluştur');
      await page.getByLabel('Değişim için torbada en az').fill('7');
      const lastRound = page.getByLabel('6. tur', { exact: true });
      await lastRound.selectOption('prize-race');
      await page.getByLabel('Ödül sayısı').fill('');
      await lastRound.selectOption('swiss');
      await button(page, 'Turnuvayı oluştur').click();
      await page.waitForURL(/entrants$/);

      await open(page, addressOf('/admin/tournaments/[id]/prizes', examples));
      const kind = page.getByLabel('Tür', { exact: true }).last();
      await kind.selectOption('high-word');
      await button(page, 'Kelime ekle').click();
      await kind.selectOption('high-game');
      await button(page, 'Ödülleri kaydet').click();
      await page.getByText('Ödüller kaydedildi.').waitFor();
    });

    test('keeps the way back through every link between logging in and signing up', async () => {
      const stranger = await visit(browser, server.url);
      await open(stranger, '/games?kind=online');
      const links = ['Giriş yap', 'Hesap açın', 'Giriş yap', 'Hesap açın', 'Giriş yapın'];
      for (const name of links) {
        await stranger.getByRole('link', { name, exact: true }).click();
        const form = name === 'Hesap açın' ? '/signup' : '/login';
        await stranger.waitForURL(({ pathname }) => pathname === form);
        expect(new URL(stranger.url()).searchParams.get('next')).toBe('/games?kind=online');
      }
      await stranger.context().close();
    });

    test('of a tournament shows its own tab on a phone', async () => {
      const phone = await adminsPage({ viewport: PHONE });
      await open(phone, addressOf('/tournaments/[id]/rules', examples));
      await eventually(async () => {
        const { x, width } = await phone.locator('main [aria-current=page]').boundingBox();
        expect([x >= 0, x + width <= PHONE.width]).toEqual([true, true]);
      });
    });

    test('of a game whose clock is stopped lets a referee start it without a dispute', async () => {
      const players = await Promise.all(
        ['Ali Su', 'Can Su'].map((name) => TestPlayer.signUp(server.url, name)),
      );
      const id = await startGame(players);
      await admin.post(`/games/${id}/clock`, { running: false });
      await open(page, `/games/${id}`);
      await button(page, 'Saati başlat').click();
      await button(page, 'Saati başlat').waitFor({ state: 'detached' });
      expect((await admin.game(id)).timer.stopped).toBeNull();
    });

    test('for a new game says why a player may not make it rated', async () => {
      const player = await visit(browser, server.url, {
        as: await TestPlayer.signUp(server.url, 'Naz Er'),
      });
      await open(player, '/games/new');
      const rated = player.getByRole('checkbox', { name: /yalnızca görevliler açar/ });
      expect([await rated.isChecked(), await rated.isDisabled()]).toEqual([false, true]);
      await player.getByLabel('Bağlantıyla çağır').check();
      await button(player, 'Bağlantı oluştur').click();
      await player.getByText('Reytingsiz').waitFor();
      const table = player.url();
      await player.getByRole('link', { name: 'Istaka' }).click();
      await player.getByRole('listitem').filter({ hasText: '1 boş yer' }).getByRole('link').click();
      await player.waitForURL(table);
    });
  });
});
