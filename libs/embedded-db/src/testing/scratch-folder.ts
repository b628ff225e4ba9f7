import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';

/** An empty folder that is removed when the test run ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(process.env.ISTAKA_TEST_FOLDER!, 'scratch-'));
}
