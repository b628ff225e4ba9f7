import { describeWhenFound } from '@istaka/embedded-db/testing';
import { type Browser, chromium } from 'playwright-core';
import { findOnPath } from './on-path.js';

/** This machine under a name that the browser trusts no more than an address in a hall. */
export const HALL_HOST = 'salon.test';

const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome.exe',
];

// A test leaves a page before optimizing its scripts, or collecting their garbage, has paid off.
const NO_OPTIMIZING = [
  '--no-maglev',
  '--no-turbofan',
  '--single-threaded',
  '--no-script-streaming',
];
const LATE_COLLECTING = [
  '--min-semi-space-size=16',
  '--initial-old-space-size=512',
  '--no-incremental-marking',
  '--no-memory-reducer',
  '--no-flush-bytecode',
];

function findChromium(): string | undefined {
  return process.env.TEST_CHROMIUM || findOnPath(NAMES);
}

export const describeInChromium = describeWhenFound('Chromium', findChromium);

export function openChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      // A third of a page's load would go to messages between Chromium's processes.
      '--in-process-gpu',
      '--enable-features=NetworkServiceInProcess2',
      `--js-flags=${[...NO_OPTIMIZING, ...LATE_COLLECTING].join(' ')}`,
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HALL_HOST} 127.0.0.1`,
    ],
  });
}
