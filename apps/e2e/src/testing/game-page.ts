import { eventually as retry } from '@istaka/embedded-db/testing';
import { BLANK, directionOf, markOf, TURKISH, type Board, type PlacedTile } from '@istaka/rules';
import type { Locator, Page } from 'playwright-core';
import { isInFirefox, pressInFirefox, touchInFirefox } from './firefox.js';

/** Retries an assertion until the page has caught up. */
export function eventually(assertion: () => Promise<void>, timeoutMs = 20_000): Promise<void> {
  return retry(assertion, timeoutMs);
}

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

/** The words that the page's links look up in TDK's dictionary. */
export async function tdkWordsOn(page: Page): Promise<(string | null)[]> {
  const links = await page.locator('a[href^="https://sozluk.gov.tr/?"]').all();
  const addresses = await Promise.all(links.map((link) => link.getAttribute('href')));
  return addresses.map((address) => new URL(address!).searchParams.get('ara'));
}

export const square = (page: Page, name: string): Locator => page.locator(`[data-square=${name}]`);

/** The position that the page draws, without tiles that are only being laid. */
export async function boardOn(page: Page): Promise<Board> {
  const tiles = await page.locator('[data-square]').evaluateAll((squares) =>
    squares.map((each) => ({
      ...each.querySelector<HTMLElement>('[data-tile]:not([data-mark=pending])')?.dataset,
    })),
  );
  return tiles
    .map(({ tile, blank }) =>
      tile ? markOf({ letter: tile, blank: Boolean(blank) }, TURKISH) : '.',
    )
    .join('');
}

export async function scoresOn(page: Page): Promise<number[]> {
  return (await page.locator('[data-score]').allTextContents()).map(Number);
}

export function rackTile(within: Page | Locator, tile: string): Locator {
  return within.locator(`[data-slot]:not([data-away]):has([data-tile="${tile}"])`).first();
}

/** Playwright's own `tap` does nothing in a stock Firefox. */
export async function touch(target: Locator): Promise<void> {
  if (!isInFirefox(target.page())) return target.tap();
  await target.hover();
  const { x, y, width, height } = (await target.boundingBox())!;
  await touchInFirefox(target.page(), x + width / 2, y + height / 2);
}

export type Hand = 'keyboard' | 'tap' | 'drag';

/** Lays a play, in reading order, as a person would. */
export async function lay(
  page: Page,
  hand: Hand,
  board: Board,
  tiles: PlacedTile[],
): Promise<void> {
  if (hand === 'keyboard') return type(page, board, tiles);
  for (const { square: name, letter, blank } of tiles) {
    const tile = rackTile(page, blank ? BLANK : letter);
    if (hand === 'drag') await tile.dragTo(square(page, name));
    else for (const target of [tile, square(page, name)]) await touch(target);
    if (blank) await button(page.getByRole('dialog'), letter).click();
  }
}

async function type(page: Page, board: Board, tiles: PlacedTile[]): Promise<void> {
  await square(page, tiles[0].square).click();
  if (directionOf(board, tiles) === 'down') await page.keyboard.press('Space');
  await typeLetters(page, tiles);
}

/** Playwright's keyboard is American, and has no key for Ş or İ. */
export async function typeLetters(page: Page, tiles: PlacedTile[]): Promise<void> {
  if (isInFirefox(page)) {
    for (const { letter, blank } of tiles)
      await pressInFirefox(page, blank ? letter : letter.toLocaleLowerCase('tr'), blank);
    return;
  }
  const keyboard = await page.context().newCDPSession(page);
  const SHIFT = 8;
  for (const { letter, blank } of tiles) {
    const key = blank ? letter : letter.toLocaleLowerCase('tr');
    await keyboard.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key,
      text: key,
      modifiers: blank ? SHIFT : 0,
    });
  }
  await keyboard.detach();
}

/** Drags by finger, and lets go while still moving. */
export async function flick(page: Page, from: Locator, to: Locator): Promise<void> {
  const [start, end] = await Promise.all(
    [from, to].map(async (each) => (await each.boundingBox())!),
  );
  const at = (share: number) => ({
    x: (start.x + start.width / 2) * (1 - share) + (end.x + end.width / 2) * share,
    y: (start.y + start.height / 2) * (1 - share) + (end.y + end.height / 2) * share,
  });
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at(0)] });
  for (const share of [0.3, 0.6, 1]) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [at(share)] });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Presses a move's button, and then the one that confirms it. */
export async function confirmed(page: Page, opener: string, confirm: string): Promise<void> {
  await button(page, opener).click();
  await button(page.getByRole('dialog'), confirm).click();
}
