import { createHash } from 'node:crypto';
import { OnlineGame } from '../testing/online-game.js';
import { useService } from '../testing/service.js';

const service = useService();
const { stranger } = service;
const INDEX = JSON.stringify(['adet', 'Ankara', 'kâğıt', 'el yazısı'].map((madde) => ({ madde })));
const judge = (...words: string[]) => stranger.post('/judgements', { words });

test('several words get one verdict', async () => {
  expect(await judge('bahar', 'ışık', 'iğne')).toMatchObject({
    valid: true,
    words: ['BAHAR', 'IŞIK', 'İĞNE'],
  });
  expect((await judge('bahar', 'kitaplar')).valid).toBe(false);
});

test("an organiser's list is previewed, stored once under its hash, and pinned by new games only", async () => {
  const players = await service.players(2);
  const earlier = await OnlineGame.start(players);
  const json = { 'content-type': 'application/json' };
  expect(await players[0]!.refusal('POST', '/lexicons?name=TDK', INDEX)).toBe('403 forbidden');
  const preview = await service.admin.post('/lexicons?name=TDK&preview=true', INDEX, json);
  expect(preview).toMatchObject({
    wordCount: 2,
    dropped: [
      { reason: 'several-words', entries: [{ entry: 'el yazısı' }] },
      { reason: 'capitalised', entries: [{ entry: 'Ankara' }] },
    ],
  });
  const { hash } = preview;
  expect(await stranger.refusal('GET', `/lexicons/${hash}/words`)).toBe('404 not-found');

  expect(await service.admin.post('/lexicons?name=TDK', INDEX, json)).toMatchObject({
    hash,
    repeat: false,
  });
  expect(await service.admin.post('/lexicons?name=Aynı', 'KAĞIT\r\nADET')).toMatchObject({
    hash,
    repeat: true,
  });
  const text = await stranger.get(`/lexicons/${hash}/words`);
  expect(createHash('sha256').update(text).digest('hex')).toBe(hash);

  await service.admin.must('PUT', '/lexicons/current', { hash });
  expect((await judge('bahar')).valid).toBe(false);
  expect((await (await OnlineGame.start(players)).view()).lexicon).toBe(hash);
  expect((await earlier.playTurns(4)).board.join('')).toMatch(/\p{L}/u);
});

test('a list that cannot be read is refused with its cause', async () => {
  const answer = await service.admin.call('POST', '/lexicons?name=Bozuk', '[{"madde":');
  expect(answer.body).toMatchObject({ code: 'unreadable-file', reason: 'bad-json', line: 1 });
});
