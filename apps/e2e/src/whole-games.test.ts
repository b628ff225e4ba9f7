import { describeOnEngine, scratchFolder } from '@istaka/embedded-db/testing';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { boardOn, eventually, scoresOn } from './testing/game-page.js';
import {
  describeInChromium,
  open,
  openChromium,
  playOn,
  runIstaka,
  Server,
  START_TIMEOUT_MS,
  startGame,
  TestPlayer,
  visit,
} from './testing/index.js';

jest.setTimeout(2 * START_TIMEOUT_MS);

for (const engine of ['postgres', 'pglite'] as const) {
  describeOnEngine(engine)(`the whole product on ${engine}`, () => {
    describeInChromium('after a restart', () => {
      let server, browser;
      beforeAll(async () => {
        [server, browser] = await Promise.all([Server.start({ engine }), openChromium()]);
      });
      afterAll(() => Promise.all([browser?.close(), server?.stop()]));

      test('games of two, three and four are on the leaderboard, replay and verify', async () => {
        const names = ['Çınar', 'Ihlamur', 'İğde', 'Söğüt'];
        const players = await Promise.all(names.map((name) => TestPlayer.signUp(server.url, name)));
        const games = [];
        for (const size of [2, 3, 4]) {
          const table = players.slice(0, size);
          games.push(await playOn(await startGame(table), table));
        }
        await eventually(async () =>
          expect((await players[3].get(`/players/${players[3].id}`)).games).toBe(1),
        );
        const { items: ranking } = await players[0].get('/leaderboard');
        expect(ranking.map((row) => row.games).sort()).toEqual([1, 2, 3, 3]);

        await server.restart();
        const page = await visit(browser, server.url);
        await open(page, '/leaderboard');
        const shown = await page.getByRole('table').getByRole('link').allTextContents();
        expect(shown).toEqual(ranking.map((row) => row.displayName));

        for (const game of games) {
          await open(page, `/games/${game.id}`);
          expect([await boardOn(page), await scoresOn(page)]).toEqual([
            game.board.join(''),
            game.seats.map(({ score }) => score),
          ]);
          await page.keyboard.press('Home');
          await eventually(async () => expect(await boardOn(page)).toBe('.'.repeat(225)));
        }

        const file = join(scratchFolder(), 'record.json');
        writeFileSync(
          file,
          await (await fetch(`${server.url}/api/v1/games/${games[2].id}/record`)).text(),
        );
        expect(await runIstaka(['verify', file])).toMatchObject({ status: 0 });
      });
    });
  });
}
