// Gives each test file a folder, through which it and its servers share their sequences of deals.
import { afterEach, beforeEach, expect } from '@jest/globals';
import { mkdtempSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = mkdtempSync(join(process.env.ISTAKA_TEST_FOLDER, 'deals-'));
process.env.TEST_DEALS_FOLDER = folder;

/** By renaming, so that a server never reads half a name. */
function announce(testName) {
  writeFileSync(join(folder, 'next-test'), testName);
  renameSync(join(folder, 'next-test'), join(folder, 'current-test'));
}

announce('');
beforeEach(() => announce(expect.getState().currentTestName));
afterEach(() => announce(''));
