import { readFileSync } from 'node:fs';
import { boardOn, button, eventually, scoresOn } from './testing/game-page.js';
import {
  checkPage,
  describeInChromium,
  open,
  openChromium,
  playOn,
  runIstaka,
  Server,
  sizeOfPicture,
  START_TIMEOUT_MS,
  startGame,
  TestPlayer,
  visit,
} from './testing/index.js';

jest.setTimeout(START_TIMEOUT_MS);

describeInChromium('the replay of a finished game', () => {
  let server, browser, page, path, steps, game;
  const shows = (step) =>
    eventually(async () =>
      expect([await boardOn(page), await scoresOn(page)]).toEqual([step.board, step.scores]),
    );
  const laterPlay = () => steps.find(({ turn, action }) => turn > 9 && action.kind === 'play');

  beforeAll(async () => {
    [server, browser] = await Promise.all([Server.start(), openChromium()]);
    const players = await Promise.all(
      ['Işıl Öğüt', 'İlker Çağ 🙂'].map((name) => TestPlayer.signUp(server.url, name)),
    );
    game = await playOn(await startGame(players), players);
    path = `/games/${game.id}`;
    ({ steps } = await players[0].get(`${path}/replay`));
    page = await visit(browser, server.url);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test('arrives from the server with its players, at the turn that the link names', async () => {
    const plain = await visit(browser, server.url, { javaScriptEnabled: false });
    await plain.goto(`${path}?turn=${laterPlay().turn}`);
    expect(await plain.getByRole('link', { name: 'Işıl Öğüt', exact: true }).isVisible()).toBe(
      true,
    );
    expect(await boardOn(plain)).toBe(laterPlay().board);
  });

  test('shows the board, scores and racks of every turn, by keyboard', async () => {
    await open(page, path);
    await checkPage(page, 'replay-end');
    await page.keyboard.press('Home');
    for (const step of steps) {
      await shows(step);
      const racks = await page
        .getByRole('list', { name: 'Oyuncular' })
        .locator('[data-tile]')
        .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.tile));
      expect(racks).toEqual(step.racks.flat());
      await page.keyboard.press('ArrowRight');
    }
    expect(await scoresOn(page)).toEqual(game.seats.map(({ score }) => score));
  });

  test('scrubs, keeps the turn in the address, and works out its score', async () => {
    const step = laterPlay();
    await page.locator('[type=range]').fill(String(steps.indexOf(step)));
    await shows(step);
    await page.waitForURL(`**${path}?turn=${step.turn}`);
    const figures = await page.locator('[data-step-detail] dd').allTextContents();
    expect(figures.at(-1)).toBe(String(step.action.play.score));
    await checkPage(page, 'replay-turn');
  });

  test('moves along the graph of the lead by keyboard, and reads the lead out', async () => {
    const graph = page.getByRole('slider', { name: 'Oyun boyunca puan farkı' });
    const step = laterPlay();
    await graph.press('ArrowLeft');
    await shows(steps[steps.indexOf(step) - 1]);
    await graph.press('ArrowUp');
    await shows(step);
    const lead = Math.abs(step.scores[0] - step.scores[1]);
    expect(await graph.getAttribute('aria-valuetext')).toContain(
      lead ? ` ${lead} puan önde` : 'eşit',
    );
  });

  test('plays by itself', async () => {
    await open(page, `${path}?turn=${steps.at(-3).turn}`);
    await button(page, 'Oynat').click();
    await page.waitForURL(`**${path}`);
    await shows(steps.at(-1));
    await button(page, 'Oynat').waitFor();
  });

  test('counts the tiles that the mover could not see', async () => {
    await open(page, `${path}?turn=1`);
    await page.getByRole('tab', { name: 'Taşlar' }).click();
    expect(await page.getByRole('tabpanel').textContent()).toMatch(/görünmeyen 93 taş.*Torbada 86/);
    await checkPage(page, 'replay-unseen');
  });

  test('finds the best plays of a turn, and shows one on the board', async () => {
    const step = laterPlay();
    await open(page, `${path}?turn=${step.turn}`);
    await page.getByRole('tab', { name: 'En iyiler' }).click();
    // These players always took the best play.
    const best = page.getByRole('tabpanel').getByRole('button').first();
    expect(await best.textContent()).toContain(
      `${step.action.play.words[0].word}Oynanan${step.action.play.score}`,
    );
    await best.click();
    expect(await page.locator('[data-mark=pending]').count()).toBe(step.action.tiles.length);
    await checkPage(page, 'replay-best');
  });

  test('gives a shared link a picture', async () => {
    const url = await page.locator('meta[property="og:image"]').getAttribute('content');
    expect(url).toContain(`${server.url}${path}/picture?turn=`);
    expect(await sizeOfPicture(url)).toBe('1200x630');
  });

  test('downloads a record that verifies, and a game file', async () => {
    const download = async (name) => {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('link', { name }).click(),
      ]);
      return file.path();
    };
    expect(JSON.parse(readFileSync(await download('İmzalı kayıt'), 'utf8')).head.stream).toBe(
      game.id,
    );
    expect((await runIstaka(['check', await download('GCG')])).status).toBe(0);
  });

  test('loads neither zod nor the move generator with the page', async () => {
    const fresh = await visit(browser, server.url);
    const loading: Promise<string>[] = [];
    fresh.on(
      'response',
      (response) => response.url().endsWith('.js') && loading.push(response.text()),
    );
    await open(fresh, path);
    const scripts = await Promise.all(loading);
    expect(scripts.some((script) => script.includes('data-step-detail'))).toBe(true);
    expect(/ZodError|too many letters/.exec(scripts.join())?.[0]).toBeUndefined();
  });
});
