import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { layoutFaultsOf } from './layout-check.js';
import { joinGamesWith, nextBrowserEntropy } from './seeded-deals.js';

export const PHONE = { width: 360, height: 740 };
export const SIDEWAYS = { width: 740, height: 360 };
export const DESK = { width: 1280, height: 860 };

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const BREACH = 'Policy:';

const complaints = new WeakMap<Page, string[]>();

export interface VisitOptions extends BrowserContextOptions {
  /** Logs in first. */
  as?: { username: string; password: string };
  /** Console errors that the test causes on purpose. Chromium logs every 4xx answer as one. */
  expectedErrors?: RegExp;
}

/** A page in a browser context of its own, watched for `checkPage`. */
export async function visit(
  browser: Browser,
  url: string,
  { as, expectedErrors, ...options }: VisitOptions = {},
): Promise<Page> {
  // Before any wait, so that browsers that open together get theirs in a fixed order.
  const entropy = nextBrowserEntropy();
  const context = await browser.newContext({
    baseURL: url,
    viewport: DESK,
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(20_000);
  await joinGamesWith(context, entropy);
  if (as) {
    const { username, password } = as;
    await context.request.post('/api/v1/sessions', {
      data: { username, password },
      headers: { 'x-istaka-site': '1' },
      failOnStatusCode: true,
    });
  }
  // The console also reports most breaches of the policy, but not those that a script catches.
  await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    console.error('${BREACH}', event.violatedDirective, event.blockedURI, event.sourceFile))`);
  const page = await context.newPage();
  const found: string[] = [];
  complaints.set(page, found);
  page.on('pageerror', (error) => found.push(`Uncaught: ${error.message}`));
  page.on('console', (message) => {
    if (message.text().startsWith(BREACH)) return void found.push(message.text());
    if (message.type() !== 'error' || expectedErrors?.test(message.text())) return;
    found.push(`Console: ${message.text()} (${message.location().url})`);
  });
  context.on('request', (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol.startsWith('http') && host !== new URL(url).host)
      found.push(`Another host: ${request.url()}`);
  });
  return page;
}

/** Goes to a page and waits until it answers to clicks and keys. */
export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await hydrated(page);
}

export async function hydrated(page: Page): Promise<void> {
  // Next adds its announcer in an effect, after the first render in the browser.
  await page.locator('next-route-announcer').waitFor({ state: 'attached' });
}

/** A rule has one impact, so the findings of the others would be thrown away. */
const RUN_SERIOUS_RULES = `axe.run({
  resultTypes: ['violations'],
  rules: Object.fromEntries(axe._audit.rules
    .filter(({ impact }) => impact === 'minor' || impact === 'moderate')
    .map(({ id }) => [id, { enabled: false }])),
}).then(({ violations }) => violations)`;

async function axeFindings(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate<axe.Result[]>(RUN_SERIOUS_RULES);
  return violations.map(
    ({ id, nodes }) =>
      `axe ${id}: ${nodes.length} like ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
}

/** What went wrong on the page since the last call. */
export function complaintsOf(page: Page): string[] {
  const watched = complaints.get(page);
  if (!watched) throw new Error('Open the page with visit().');
  return watched.splice(0);
}

const VIEWS = {
  'desk-light': { viewport: DESK, colorScheme: 'light' },
  'desk-dark': { viewport: DESK, colorScheme: 'dark' },
  'phone-light': { viewport: PHONE, colorScheme: 'light' },
  'phone-dark': { viewport: PHONE, colorScheme: 'dark' },
  'sideways-light': { viewport: SIDEWAYS, colorScheme: 'light' },
  'sideways-dark': { viewport: SIDEWAYS, colorScheme: 'dark' },
} as const;
type View = keyof typeof VIEWS;

async function inViews(page: Page, views: View[], look: (view: View) => Promise<unknown>) {
  const size = page.viewportSize()!;
  for (const view of views) {
    const { viewport, colorScheme } = VIEWS[view];
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.evaluate('document.fonts.ready.then(() => {})');
    await look(view);
  }
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: null });
}

/** In every view, if SCREENSHOTS names a folder. */
export async function takeScreenshots(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  await inViews(page, Object.keys(VIEWS) as View[], (view) =>
    page.screenshot({ path: join(folder, `${name}-${view}.png`), fullPage: true }),
  );
}

/** What is wrong with the page as it stands, and its complaints. `phone` also checks the layout. */
export async function faultsOf(page: Page, name: string, only?: 'phone'): Promise<string[]> {
  await takeScreenshots(page, name);
  const faults: string[] = [];
  await inViews(page, only ? ['phone-dark'] : ['desk-light', 'phone-dark'], async (view) => {
    const { viewport } = VIEWS[view];
    faults.push(...(await axeFindings(page)));
    const width = await page.evaluate<number>('document.documentElement.scrollWidth');
    if (width > viewport.width) faults.push(`Scrolls sideways: ${width} px in ${viewport.width}`);
    if (only) faults.push(...(await layoutFaultsOf(page)));
  });
  return [...faults, ...complaintsOf(page)];
}

/** No serious axe finding, console error, policy breach, request elsewhere or sideways scroll. */
export async function checkPage(page: Page, name: string): Promise<void> {
  expect(await faultsOf(page, name)).toEqual([]);
}
