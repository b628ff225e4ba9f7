import { type Browser, firefox } from 'playwright-core';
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
  const executablePath = process.env.TEST_FIREFOX || findOnPath(['firefox-esr', 'firefox']);
  if (!executablePath) throw new Error('Install Firefox, or name it in TEST_FIREFOX.');
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    firefoxUserPrefs: OFFLINE,
    // A release build takes another settings server only with this.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });
}
