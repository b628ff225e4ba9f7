import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { moveIntoPlace } from './move-into-place.js';

jest.mock('node:fs/promises', () => {
  const actual = jest.requireActual('node:fs/promises');
  return { ...actual, rename: jest.fn(actual.rename) };
});

const folder = mkdtempSync(join(tmpdir(), 'istaka-move-'));
const [from, to] = [join(folder, 'new'), join(folder, 'old')];
const platform = process.platform;
const pretend = (value: string) => Object.defineProperty(process, 'platform', { value });

beforeAll(() => pretend('win32'));
afterAll(() => {
  pretend(platform);
  rmSync(folder, { recursive: true });
});

test('on Windows a file takes the place of an open one, once that is closed', async () => {
  writeFileSync(from, 'new');
  writeFileSync(to, 'old');
  const held = Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  jest.mocked(rename).mockRejectedValueOnce(held).mockRejectedValueOnce(held);
  await moveIntoPlace(from, to);
  expect(readFileSync(to, 'utf8')).toBe('new');
});

test('a fault that waiting cannot mend is not waited out', async () => {
  await expect(moveIntoPlace(join(folder, 'missing'), to)).rejects.toThrow('ENOENT');
});
