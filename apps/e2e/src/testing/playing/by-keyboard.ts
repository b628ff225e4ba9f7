import { BOARD_SIZE, directionOf, indexOfSquare, type PlacedTile } from '@istaka/rules';
import type { Locator, Page } from 'playwright-core';
import { button, eventually, rackTile, typeLetters } from '../game-page.js';
import { bestMove, checkPage } from '../index.js';
import { gameWithBlank, nonsense, rackOf, sitAt, type Table } from './table.js';

const MOST_TABS = 40;

const hasFocus = (control: Locator): Promise<boolean> =>
  control.evaluate((each) => each === document.activeElement);

const expectFocusOn = (control: Locator): Promise<void> =>
  eventually(async () => expect(await hasFocus(control)).toBe(true), 5_000);

async function tabTo(control: Locator, key = 'Tab'): Promise<void> {
  for (let presses = 0; !(await hasFocus(control)); presses++) {
    if (presses === MOST_TABS) throw new Error(`Tab does not reach ${String(control)}`);
    await control.page().keyboard.press(key);
  }
}

async function press(control: Locator): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

/** Walks from the centre to the first square, and lays a blank from the rack, through its dialog. */
async function layByKeys(page: Page, board: string, tiles: readonly PlacedTile[]): Promise<void> {
  const first = indexOfSquare(tiles[0].square);
  const [row, column] = [Math.floor(first / BOARD_SIZE) - 7, (first % BOARD_SIZE) - 7];
  const keys = [
    ...['Escape', 'ArrowDown'],
    ...Array(Math.abs(row)).fill(row < 0 ? 'ArrowUp' : 'ArrowDown'),
    ...Array(Math.abs(column)).fill(column < 0 ? 'ArrowLeft' : 'ArrowRight'),
    ...(directionOf(board, tiles) === 'down' ? ['Space'] : []),
  ];
  for (const key of keys) await page.keyboard.press(key);
  for (const tile of tiles) {
    if (tile.blank) {
      await press(rackTile(page, '?'));
      await page.getByRole('dialog').waitFor();
    }
    await typeLetters(page, [{ ...tile, blank: false }]);
    if (tile.blank) await tabTo(page.getByRole('grid'), 'Shift+Tab');
  }
}

export function describeKeyboardPlay(table: () => Table): void {
  test('a whole game is played by keyboard alone, and the focus is never lost', async () => {
    const { me, rival } = table();
    const id = await gameWithBlank(table(), { challenge: 'single', starter: rival.id });
    const page = await sitAt(table(), id);
    const [board, dialog] = [page.getByRole('grid'), page.getByRole('dialog')];
    const home = board.or(page.locator('[data-result]'));
    const myTurn = () => page.getByText(/^Sıra sizde/).waitFor();
    const confirm = async (opener: string, label: string, choose = async () => {}) => {
      await press(button(page, opener));
      await choose();
      await press(button(dialog, label));
      await dialog.waitFor({ state: 'hidden' });
      await expectFocusOn(home);
    };
    const rivalMoves = async () => rival.move(id, bestMove(await rival.game(id)));

    await rival.move(id, { type: 'place', tiles: nonsense(await rackOf(rival, id)) });
    await myTurn();
    await confirm('İtiraz', 'İtiraz et');
    await page.locator('[aria-live]').getByText('Hamle tahtadan kalktı.').waitFor();
    for (const name of ['Görünmeyen taşlar', 'Seçenekler', 'Pas']) {
      await press(button(page, name));
      await dialog.waitFor();
      await page.keyboard.press('Escape');
      await expectFocusOn(button(page, name));
    }
    await confirm('Değiştir', '1 taşı değiştir', () =>
      press(dialog.locator('[data-slot]:not([aria-label=joker])').first()),
    );
    await rivalMoves();
    await myTurn();
    await confirm('Pas', 'Pas geç');

    let blanks = 0;
    for (let game = await me.game(id); game.status === 'playing'; game = await me.game(id)) {
      if (game.toMove === rival.id) {
        await rivalMoves();
        continue;
      }
      await page.getByText(`${game.turns}. hamle`).first().waitFor();
      const move = bestMove(game);
      if (game.awaitsAcceptance) await confirm('Kabul et', 'Kabul et');
      else if (move.type !== 'place') await confirm('Pas', 'Pas geç');
      else {
        await layByKeys(page, game.board.join(''), move.tiles);
        blanks += move.tiles.filter(({ blank }) => blank).length;
        // The button is disabled once the move is made, and must not take the focus with it.
        if (game.turns % 3 === 0) await tabTo(button(page, /^Oyna ·/));
        await page.keyboard.press('Enter');
      }
      await eventually(async () =>
        expect((await me.game(id)).version).toBeGreaterThan(game.version),
      );
      await expectFocusOn(home);
    }
    expect(blanks).toBeGreaterThan(0);
    const result = page.locator('[data-result]');
    await result.getByText('Son tur oynandı.').waitFor();
    await result.getByText('Reytinginiz:').waitFor();
    await expectFocusOn(result);
    await checkPage(page, 'game-by-keyboard');
    await page.context().close();
  });
}
