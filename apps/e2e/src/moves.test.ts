import { EMPTY_BOARD } from '@istaka/rules';
import {
  boardOn,
  button,
  confirmed,
  eventually,
  flick,
  lay,
  rackTile,
  square,
  tdkWordsOn,
} from './testing/game-page.js';
import {
  checkPage,
  describeInChromium,
  open,
  openChromium,
  PHONES,
  Server,
  START_TIMEOUT_MS,
  startGame,
  TestPlayer,
  visit,
} from './testing/index.js';
import { describeKeyboardPlay } from './testing/playing/by-keyboard.js';
import { describePhones } from './testing/playing/phones.js';
import { gameWithBlank, nonsense, rackOf, sitAt } from './testing/playing/table.js';
import { describeTurnAlerts } from './testing/playing/turn-alerts.js';

jest.setTimeout(START_TIMEOUT_MS);

describeInChromium('a player’s moves', () => {
  let server, browser, page, me, rival;
  const table = () => ({ server, browser, me, rival });
  const sitDown = async (rules) => {
    const id = await startGame([me, rival], { starter: me.id, ...rules });
    await open(page, `/games/${id}`);
    return id;
  };

  beforeAll(async () => {
    [server, browser] = await Promise.all([Server.start(), openChromium()]);
    [me, rival] = await Promise.all(
      ['Ayşe Işık', 'Çağrı Öztürk'].map((name) => TestPlayer.signUp(server.url, name)),
    );
    page = await visit(browser, server.url, { as: me, expectedErrors: /status of (409|422)/ });
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test('an unlisted word is named, and its tiles stay until they are recalled', async () => {
    const id = await sitDown({});
    const tiles = nonsense(await rackOf(me, id));
    await lay(page, 'drag', EMPTY_BOARD, tiles);
    await button(page, /^Oyna ·/).click();
    const refusal = page.getByText(`Sözlükte yok: ${tiles.map(({ letter }) => letter).join('')}`);
    await refusal.waitFor();
    await checkPage(page, 'game-refused');
    expect(await page.locator('[data-mark=pending]').count()).toBe(7);
    await button(page, 'Taşları geri al').click();
    expect([await page.locator('[data-mark=pending]').count(), await refusal.count()]).toEqual([
      0, 0,
    ]);
  });

  test('a finger drags a blank to the board, and a tap names its letter', async () => {
    const phone = await sitAt(table(), await gameWithBlank(table()), PHONES.upright);
    await flick(phone, rackTile(phone, '?'), square(phone, 'I8'));
    await button(phone.getByRole('dialog'), 'Ğ').tap();
    await phone.getByRole('gridcell', { name: 'I8, Ğ (joker)' }).waitFor();
    await phone.context().close();
  });

  test('exchanges the chosen tiles, which no other page source holds, and resigns out of turn', async () => {
    const id = await sitDown({});
    const [tile] = await rackOf(me, id);
    await button(page, 'Değiştir').click();
    await rackTile(page.getByRole('dialog'), tile).click();
    await checkPage(page, 'game-exchange');
    await button(page, '1 taşı değiştir').click();
    await page.getByText('Çağrı Öztürk oynuyor').waitFor();
    expect((await me.get(`/games/${id}/replay`)).steps[1].action.tiles).toEqual([tile]);
    const tilesInSource = async (reader) => {
      const headers = reader ? { cookie: `istaka_session=${reader.token}` } : {};
      const html = await (await fetch(`${server.url}/games/${id}`, { headers })).text();
      return [...new Set(html.replaceAll('\\', '').match(/\[("[\p{Lu}?]",?)+\]/gu))];
    };
    expect(await tilesInSource(null)).toEqual([]);
    expect(await tilesInSource(rival)).toEqual([JSON.stringify(await rackOf(rival, id))]);
    await confirmed(page, 'Oyundan çekil', 'Çekil');
    await page.getByText('Çağrı Öztürk kazandı.').waitFor();
  });

  test('challenges a play off, while the clock runs', async () => {
    const id = await sitDown({ preset: 'tournament', starter: rival.id });
    const tiles = nonsense(await rackOf(rival, id));
    await rival.move(id, { type: 'place', tiles });
    await page.getByRole('timer').first().getByText(/^24:/).waitFor();
    await button(page, 'İtiraz').click();
    await checkPage(page, 'game-challenge');
    expect(await tdkWordsOn(page)).toEqual([]);
    await button(page, 'İtiraz et').click();
    await page.getByText('Geçersiz; hamle geri alındı').waitFor();
    expect(await boardOn(page)).toBe(EMPTY_BOARD);
    // The points come off in the row of the player who loses them.
    const lastRows = page.getByRole('list', { name: 'Hamleler' }).getByRole('listitem').last();
    await eventually(async () =>
      expect(await lastRows.textContent()).toMatch(
        `Haklı itiraz 0${rival.name}Hamle geri alındı −`,
      ),
    );
    const word = tiles.map(({ letter }) => letter).join('');
    await eventually(async () =>
      expect(await tdkWordsOn(page)).toEqual([word.toLocaleLowerCase('tr')]),
    );
  });

  test('a move that lost its version only to a dispute is sent again, unnoticed', async () => {
    const id = await sitDown({});
    const answers: number[] = [];
    page.on(
      'response',
      (response) => response.url().endsWith(`${id}/moves`) && answers.push(response.status()),
    );
    const disputeFirst = async (route) => {
      await rival.post(`/games/${id}/disputes`, { kind: 'score', reason: 'Puan yanlış.' });
      await route.continue();
    };
    await page.route('**/moves', disputeFirst, { times: 1 });
    await confirmed(page, 'Pas', 'Pas geç');
    await eventually(async () => expect(answers).toEqual([409, 200]));
    await page.getByText('Çağrı Öztürk oynuyor').waitFor();
    expect(await page.locator('main').getByRole('alert').count()).toBe(0);
  });

  test('the bot joins by itself and answers, at the level chosen', async () => {
    await open(page, '/games/new?opponent=bot');
    await page.getByRole('radio', { name: /^Usta/ }).check();
    await button(page, 'Oyunu başlat').click();
    await page.locator('[data-seat]').getByText('Usta').waitFor();
    await confirmed(page, 'Pas', 'Pas geç');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await page.getByText(/^Sıra sizde/).waitFor();
    expect((await me.get(new URL(page.url()).pathname)).turns).toBeGreaterThanOrEqual(2);
  });

  test('an invitation can be declined', async () => {
    const { id } = await rival.post('/games', { players: [rival.id, me.id] });
    await open(page, `/games/${id}`);
    await button(page, 'Reddet').click();
    await page.getByText('Davet reddedildi.').waitFor();
    await checkPage(page, 'game-declined');
  });

  describePhones(table);
  describeKeyboardPlay(table);
  describeTurnAlerts(table);
});
