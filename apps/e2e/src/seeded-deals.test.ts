import { button } from './testing/game-page.js';
import {
  describeInChromium,
  open,
  openChromium,
  Server,
  START_TIMEOUT_MS,
  startGame,
  TestPlayer,
  visit,
} from './testing/index.js';
import { entropyOf } from './testing/seeded-deals.js';

jest.setTimeout(START_TIMEOUT_MS);

describeInChromium('a server that a test starts', () => {
  let server, browser, me, rival;
  const myRack = async (id) => (await me.game(id)).seats[0].rack.join('');

  beforeAll(async () => {
    [server, browser] = await Promise.all([Server.start(), openChromium()]);
    [me, rival] = await Promise.all(
      ['Ayşe', 'Can'].map((name) => TestPlayer.signUp(server.url, name)),
    );
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  test('deals the same racks in every run, and goes on to new ones after a restart', async () => {
    const before = await startGame([me, rival]);
    await server.restart();
    const after = await startGame([me, rival]);
    expect([await myRack(before), await myRack(after)]).toEqual(['AKRRSÜÜ', '?AEEĞMY']);
  });

  test('deals the same rack in every run to a player who joins in a browser', async () => {
    const { id } = await me.post('/games', { players: [me.id, rival.id] });
    await rival.post(`/games/${id}/join`, { entropy: entropyOf(id) });
    const page = await visit(browser, server.url, { as: me });
    await open(page, `/games/${id}`);
    await button(page, 'Katıl').click();
    await page.locator('[data-slot] [data-tile]').first().waitFor();
    expect(await myRack(id)).toBe('KKKLMRÜ');
  });
});
