import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { isOutage } from './failures.js';

test("a missing file is no outage, though the database's missing socket is", async () => {
  const missing = join(__dirname, 'missing');
  const [socketError] = await once(connect(missing), 'error');
  expect([
    isOutage(await readFile(missing).catch((error) => error)),
    isOutage(socketError),
  ]).toEqual([false, true]);
});
