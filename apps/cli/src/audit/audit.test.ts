import { scratchFolder } from '@istaka/embedded-db/testing';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { readCheckpointFile } from './checkpoint-file.js';
import { httpSite } from './http-site.js';
import { SavingSite, savedSite } from './saved-site.js';

const CHECKPOINT = `istaka/a\n5\n${'A'.repeat(43)}=\n\n— istaka/a ${'B'.repeat(88)}AAA=\n`;

function fileWith(content: string | Buffer) {
  const file = join(scratchFolder(), 'checkpoint');
  writeFileSync(file, content);
  return file;
}

test.each([
  ['as it was served', CHECKPOINT],
  ['without its last newline', CHECKPOINT.trim()],
  ['with a mark, CRLF and blanks', `\uFEFF${CHECKPOINT.replaceAll('\n', ' \r\n')}\r\n`],
  ['in Windows-1254', Buffer.from(CHECKPOINT.replace('—', '\x97'), 'latin1')],
  ["as a QR code's link", `http://a.test/log?${new URLSearchParams({ checkpoint: CHECKPOINT })}\n`],
])('a checkpoint is read %s', async (_, content) => {
  expect((await readCheckpointFile(fileWith(content))).served).toBe(CHECKPOINT);
});

test.each(['', '{"size":5}', CHECKPOINT.replace('—', '-'), 'http://a.test/log'])(
  '%j is refused, with what a checkpoint looks like',
  (content) =>
    expect(readCheckpointFile(fileWith(content))).rejects.toThrow(/:1: not a checkpoint/),
);

test('a copy is a folder only once it is whole, and is never written over', async () => {
  const folder = join(scratchFolder(), 'copy');
  const site = { get: async (path: string) => Buffer.from(path) };
  const saving = await SavingSite.into(folder, site);
  for (const path of ['log/checkpoint', 'log/tile/0/000?origin=a', 'leaderboard'])
    await saving.get(path);
  expect(() => savedSite(folder)).toThrow('not a folder that --save wrote to its end');

  await saving.finish();
  expect(readFileSync(join(folder, 'log/tile/0/000'), 'utf8')).toBe('log/tile/0/000?origin=a');
  expect(await savedSite(folder).get('leaderboard')).toBeNull();
  await expect(SavingSite.into(folder, site)).rejects.toThrow('is not empty');
  expect(() => savedSite('localhost:3000')).toThrow('begins with https://');
});

test('a failed request is tried again, and a 404 is nothing', async () => {
  const statuses = [503, 200, 404];
  const server = createServer((_, response) => response.writeHead(statuses.shift()!).end('a'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = httpSite(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  expect([String(await site.get('keys')), await site.get('keys')]).toEqual(['a', null]);
  server.close();
});
