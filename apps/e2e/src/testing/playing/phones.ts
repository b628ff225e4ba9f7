import type { Locator, Page } from 'playwright-core';
import { button, eventually, rackTile, square } from '../game-page.js';
import { bestMove, checkPage, PHONES, startGame, tap, TestPlayer } from '../index.js';
import { layoutFaultsOf } from '../layout-check.js';
import { longName } from '../pages/scenes.js';
import { gameWithBlank, nonsense, rackOf, sitAt, type Table } from './table.js';

const SCREENS = [
  [320, 568],
  [360, 640],
  [360, 740],
  [667, 375],
  [740, 360],
  [768, 1024],
  [1024, 768],
  [1366, 650],
] as const;

/** Those of the elements that are not wholly on the screen. */
const offScreen = (parts: Locator): Promise<string[]> =>
  parts.evaluateAll((all) =>
    all.flatMap((each) => {
      const { left, top, right, bottom } = each.getBoundingClientRect();
      const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 0.5;
      return fits ? [] : `${innerWidth}×${innerHeight}: ${each.outerHTML.slice(0, 100)}`;
    }),
  );

async function expectWholeTable(page: Page): Promise<void> {
  const parts =
    '[role=grid], [data-score], [role=timer], [data-play-controls] button, [data-verdict]';
  expect(await offScreen(page.locator(parts))).toEqual([]);
}

export function describePhones(table: () => Table): void {
  test.each(Object.entries(PHONES))(
    'a phone held %s makes every move by taps, with no scrolling',
    async (held, phone) => {
      const { me, rival } = table();
      const id = await gameWithBlank(table(), { preset: 'tournament', starter: rival.id });
      const page = await sitAt(table(), id, phone);
      const dialog = page.getByRole('dialog').last();
      const pending = page.locator('[data-mark=pending]');
      // `checkPage` looks at the same sizes whichever way the phone is held.
      const check = async (state: string) => {
        if (held === 'upright') await checkPage(page, `game-${state}`);
        expect(await layoutFaultsOf(page)).toEqual([]);
      };

      await rival.move(id, { type: 'place', tiles: nonsense(await rackOf(rival, id)) });
      await tap(button(page, 'İtiraz'));
      await tap(button(dialog, 'İtiraz et'));
      await page.getByText(/^İtiraz haklı:/).waitFor();
      await expectWholeTable(page);
      await check('verdict');

      const order = () => page.locator('[data-slot]').allTextContents();
      const dealt = await order();
      await eventually(async () => {
        await tap(button(page, 'Taşları karıştır'));
        expect(await order()).not.toEqual(dealt);
      });
      await tap(rackTile(page, '?'));
      await tap(square(page, 'O15'));
      await check('blank');
      await tap(button(dialog, 'Z'));
      await page.getByRole('gridcell', { name: 'O15, Z (joker)' }).waitFor();
      await expectWholeTable(page);
      await tap(button(page, 'Taşları geri al'));
      await pending.waitFor({ state: 'detached' });

      await tap(button(page, 'Görünmeyen taşlar'));
      await dialog.getByText(/görünmeyen 93 taş.*Torbada 86/).waitFor();
      await check('unseen');
      await tap(button(dialog, 'Kapat'));

      const play = bestMove(await me.game(id));
      if (play.type !== 'place') throw new Error('A rack with a blank has an opening.');
      for (const { square: name, letter, blank } of play.tiles) {
        await tap(rackTile(page, blank ? '?' : letter));
        await tap(square(page, name));
        if (blank) await tap(button(dialog, letter));
      }
      await tap(button(page, /^Oyna ·/));
      await page.getByText(`${rival.name} oynuyor`).waitFor();
      await rival.move(id, { type: 'challenge' });
      await page.getByText('Hamle geçerli; oynayan 5 puan daha aldı.').waitFor();
      await expectWholeTable(page);

      // Three scoreless turns each: only the last is warned of.
      const warning = dialog.getByRole('alert');
      for (let round = 0; round < 2; round++) {
        await rival.move(id, { type: 'pass' });
        await page.getByText(/^Sıra sizde/).waitFor();
        await tap(button(page, round ? 'Pas' : 'Değiştir'));
        if (!round) await tap(dialog.locator('[data-slot]').first());
        expect(await warning.count()).toBe(0);
        await tap(button(dialog, round ? 'Pas geç' : '1 taşı değiştir'));
        await page.getByText(`${rival.name} oynuyor`).waitFor();
      }
      await rival.move(id, { type: 'pass' });
      for (const [opener, text] of [
        ['Pas', 'Pas geçerseniz oyun biter.'],
        ['Değiştir', 'Taş değiştirirseniz oyun biter.'],
      ]) {
        await tap(button(page, opener));
        expect(await warning.textContent()).toBe(text);
        if (opener === 'Değiştir') await check('warning');
        await tap(button(dialog, 'Vazgeç'));
      }

      await tap(button(page, 'Seçenekler'));
      await check('options');
      await tap(button(dialog, 'Oyundan çekil'));
      await tap(button(dialog, 'Çekil'));
      const result = page.locator('[data-result]');
      await result.getByText('Reytinginiz:').waitFor();
      const [{ before, after }] = (await me.get(`/players/${me.id}/rating-changes`)).items;
      const [from, to] = [before, after].map(Math.round);
      expect(await result.textContent()).toContain(
        `${rival.name} kazandı. ${me.name} oyundan çekildi.Reytinginiz:  ${from} → ${to} (−${from - to})`,
      );
      expect(await offScreen(result)).toEqual([]);
      await check('result');
      await page.context().close();
    },
  );

  test('a table of four with the longest names fits phones, tablets and a low laptop', async () => {
    const { me, server } = table();
    const others = await Promise.all(
      ['Ada', 'Can', 'Ece'].map((name) => TestPlayer.signUp(server.url, longName(name))),
    );
    const [first] = others;
    const id = await startGame([me, ...others], { preset: 'tournament', starter: first.id });
    await first.move(id, { type: 'place', tiles: nonsense(await rackOf(first, id)) });
    const page = await sitAt(table(), id, PHONES.upright);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      expect(await layoutFaultsOf(page)).toEqual([]);
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/four-${width}x${height}.png` });
      await expectWholeTable(page);
      expect((await page.getByRole('grid').boundingBox())!.width).toBeGreaterThan(
        0.65 * Math.min(width, height),
      );
    }
    await page.context().close();
  });
}
