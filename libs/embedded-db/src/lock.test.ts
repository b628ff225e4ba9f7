import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@istaka/supervisor';
import { takeLock } from './lock.js';
import { scratchFolder } from './testing/index.js';

test('of several that start together, exactly one gets the lock', async () => {
  const folder = scratchFolder();
  const locks = await Promise.all([1, 2, 3, 4].map(() => takeLock(folder)));
  const held = locks.filter((lock) => lock.held);
  expect(held).toHaveLength(1);
  held[0].release();
  expect(readdirSync(folder)).toEqual([]);
});

test('a claim from before a reboot is stale, even if its process id is in use again', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, `${process.pid}-${await freePort()}`), '');
  const lock = await takeLock(folder);
  expect(lock.held).toBe(true);
  lock.release();
  expect(readdirSync(folder)).toEqual([]);
});
