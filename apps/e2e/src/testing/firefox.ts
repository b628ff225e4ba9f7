import { join } from 'node:path';
import { type Browser, firefox, type Locator, type Page } from 'playwright-core';
import { findOnPath } from './on-path.js';

/** Playwright switches off updates, health reports and safe browsing. These stop the rest. */
const OFFLINE = {
  // With no name resolved, only the test's own server can be reached.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.prefetch-next': false,
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.network.url': '',
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'messaging-system.rsexperimentloader.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  'toolkit.telemetry.server': '',
};

/** A stock Firefox, driven over WebDriver BiDi. Playwright's own build is a patched one. */
export function openFirefox(): Promise<Browser> {
  const program = process.env.TEST_FIREFOX || findOnPath(['firefox-esr', 'firefox']);
  if (!program) throw new Error('Install Firefox, or name it in TEST_FIREFOX.');
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: join(__dirname, 'firefox-relay.js'),
    firefoxUserPrefs: OFFLINE,
    // A release build takes another settings server only with the second.
    env: { ...process.env, TEST_FIREFOX: program, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });
}

export const isInFirefox = (page: Page): boolean =>
  page.context().browser()?.browserType().name() === 'firefox';

/** One source of BiDi's `input.performActions`, which `firefox-relay.js` takes out of the header. */
function perform(page: Page, source: object): Promise<void> {
  return page.setExtraHTTPHeaders({ 'bidi-input': encodeURIComponent(JSON.stringify(source)) });
}

export function touchInFirefox(page: Page, x: number, y: number): Promise<void> {
  const actions = [
    { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return perform(page, {
    type: 'pointer',
    id: 'finger',
    parameters: { pointerType: 'touch' },
    actions,
  });
}

const SHIFT = '\uE008';
const ENTER = '\uE006';

function press(page: Page, chords: readonly (readonly string[])[]): Promise<void> {
  const actions = chords.flatMap((keys) => [
    ...keys.map((value) => ({ type: 'keyDown', value })),
    ...keys.toReversed().map((value) => ({ type: 'keyUp', value })),
  ]);
  return perform(page, { type: 'key', id: 'turkish-keyboard', actions });
}

export function pressInFirefox(page: Page, key: string, withShift: boolean): Promise<void> {
  return press(page, [withShift ? [SHIFT, key] : [key]]);
}

/** With keys. Playwright's `fill` sets the value by script here, which React takes for its own doing. */
export async function typeInto(field: Locator, text: string): Promise<void> {
  await field.click();
  await press(
    field.page(),
    [...text].map((key) => [key === '\n' ? ENTER : key]),
  );
}
