import { workbookOf } from '@istaka/formats/testing';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { useService } from '../testing/service.js';

const MEGABYTE = 1024 * 1024;
const ANY_ID = '00000000-0000-4000-8000-000000000000';
const service = useService();

test.each([
  ['/games', 1],
  ['/game-files', 1],
  [`/tournaments/${ANY_ID}/entrants/file`, 5],
  ['/tournaments/imports', 10],
  [`/disputes/${ANY_ID}/photos`, 12],
  ['/lexicons', 50],
  ['/results/imports', 50],
])('%s refuses more than %i MB before it is sent, and names the limit', async (path, limit) => {
  const headers = {
    authorization: `Bearer ${service.admin.token}`,
    'content-type': 'application/json',
    'content-length': limit * MEGABYTE + 1,
  };
  const sending = request(`${service.url}/api/v1${path}`, { method: 'POST', headers });
  sending.flushHeaders();
  const [answer] = await once(sending, 'response');
  expect(await json(answer)).toMatchObject({
    status: 413,
    code: 'too-large',
    detail: `This route takes up to ${limit} MB`,
  });
  sending.destroy();
});

test('a client that sends all of a file before it listens is told the limit too', async () => {
  const { body } = await service.admin.call(
    'POST',
    '/results/imports',
    Buffer.alloc(51 * MEGABYTE),
  );
  expect(body.detail).toBe('This route takes up to 50 MB');
});

test('JSON may have 16 levels, and no more', async () => {
  const nested = (levels: number): object => (levels > 1 ? [nested(levels - 1)] : []);
  const judge = (levels: number) =>
    service.stranger.call('POST', '/judgements', { words: ['EV'], more: nested(levels - 1) });
  expect((await judge(16)).body.valid).toBe(true);
  expect((await judge(17)).body.detail).toBe('The body holds more than 16 levels');
});

test('a small workbook that unpacks beyond the limit is refused', async () => {
  const bomb = workbookOf({ Sayfa1: [] }, { 'xl/sharedStrings.xml': ' '.repeat(51 * MEGABYTE) });
  expect(bomb.length).toBeLessThan(MEGABYTE);
  expect((await service.admin.call('POST', '/tournaments/imports', bomb)).body).toMatchObject({
    code: 'unreadable-file',
    reason: 'too-large',
    detail: expect.stringContaining('50 MB'),
  });
});

test('a results file of exactly 50 MB is read to its last row', async () => {
  // Long notes make up the size, so that the test is quick.
  const header = 'date,round,player1,score1,player2,score2,notes\n';
  const row = (at: number) =>
    `2020-01-01,1,Oyuncu ${at % 50},400,Rakip ${at % 49},300,`.padEnd(4095, '.');
  const rows = Array.from({ length: (50 * MEGABYTE) / 4096 }, (_, at) => row(at));
  const file = (header + rows.join('\n')).slice(0, 50 * MEGABYTE);
  expect(Buffer.byteLength(file)).toBe(50 * MEGABYTE);
  expect(await service.admin.post('/results/imports?preview=true', file)).toMatchObject({
    stage: 'previewed',
    games: 12_800,
  });
});

test('a list of a million words is stored', async () => {
  const syllables = [...'BCDFGHKLMNPRSTVYZÇŞJ'].flatMap((first) =>
    [...'AEİOU'].map((vowel) => first + vowel),
  );
  const extend = (words: string[]) => words.flatMap((word) => syllables.map((next) => word + next));
  const list = extend(extend(syllables)).join('\n');
  const { wordCount } = await service.admin.post('/lexicons?name=Milyon', list);
  expect(wordCount).toBe(1_000_000);
});
