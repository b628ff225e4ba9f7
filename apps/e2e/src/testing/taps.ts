import type { BrowserContextOptions, Locator } from 'playwright-core';
import { isInFirefox, touchInFirefox } from './firefox.js';
import { eventually } from './game-page.js';
import { PHONE, SIDEWAYS } from './page-check.js';

/** Options for `visit`: a phone with a touch screen, held each way. */
export const PHONES = {
  upright: { viewport: PHONE, hasTouch: true, isMobile: true },
  sideways: { viewport: SIDEWAYS, hasTouch: true, isMobile: true },
} satisfies Record<string, BrowserContextOptions>;

const PATIENCE_MS = 5_000;

/** Runs in the page. */
function aimAt(control: Element): { x: number; y: number; fault?: string } {
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const hit = document.elementFromPoint(x, y);
  const named = (element: Element) => element.outerHTML.slice(0, 160);
  if (!hit) return { x, y, fault: `Off screen, at ${x}, ${y}: ${named(control)}` };
  if (!(control.closest('label') ?? control).contains(hit))
    return { x, y, fault: `${named(control)} is covered by ${named(hit)}` };
  if (control.matches(':disabled')) return { x, y, fault: `Disabled: ${named(control)}` };
  return { x, y };
}

/**
 * Touches the screen at the middle of a control, which must be there to touch. Playwright's own
 * `tap` scrolls, and looks for a spot that is not covered.
 */
export async function tap(control: Locator): Promise<void> {
  await control.waitFor();
  await eventually(async () => {
    const { x, y, fault } = await control.evaluate(aimAt);
    if (fault) throw new Error(fault);
    const page = control.page();
    await (isInFirefox(page) ? touchInFirefox(page, x, y) : page.touchscreen.tap(x, y));
  }, PATIENCE_MS);
}
