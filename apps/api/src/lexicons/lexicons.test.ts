import { createHash } from 'node:crypto';
import { uploadedLexiconSchema } from '@istaka/contracts';
import { eventually } from '../testing/client.js';
import { OnlineGame } from '../testing/online-game.js';
import { useService } from '../testing/service.js';
import { TestTournament } from '../testing/tournament.js';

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

async function use(name: string, list: string): Promise<string> {
  const { hash } = await service.admin.post(`/lexicons?name=${name}`, list);
  await service.admin.must('PUT', '/lexicons/current', { hash });
  return hash;
}

const versions = async (): Promise<any[]> => (await stranger.get('/lexicons')).items;

test('a preview accounts for every line, and tells how the list differs from the one in use', async () => {
  const from = await use('Eski', 'at\nev\nabajur\nsu');
  const file = '6\ngelmek/12,45\nev/1\nev/2\nok\nAnkara/9\nat';
  const preview = await service.admin.post('/lexicons?name=Kökler&preview=true', file);
  expect(uploadedLexiconSchema.parse(preview)).toMatchObject({
    wordCount: 4,
    repeatedEntries: 1,
    dropped: [
      { reason: 'capitalised', count: 1 },
      { reason: 'not-an-entry', count: 1 },
    ],
    annotated: [{ kind: 'affix-flags', count: 3, line: 2, entry: 'gelmek' }],
    changes: {
      from,
      kept: 2,
      added: { count: 2, words: ['OK', 'GELMEK'] },
      removed: { count: 2, words: ['SU', 'ABAJUR'] },
    },
  });
});

test('choosing a list twice is logged once', async () => {
  const hash = await use('Tek', 'tek');
  await use('Tek', 'tek');
  const { items } = await service.admin.get('/officials-log');
  const logged = items.filter(({ subject }: any) => subject === hash);
  expect(logged).toMatchObject([{ action: 'chose-lexicon' }, { action: 'uploaded-lexicon' }]);
  expect(logged.map(({ changes }: any) => changes)).toEqual([
    [{ field: 'lexicon', playerId: null, before: expect.any(String), after: hash }],
    null,
  ]);
});

test('a tournament says whether its own list is the approximate one', async () => {
  await use('Gerçek', 'gerçek');
  const [builtIn, ...others] = (await versions()).filter(({ approximate }) => approximate);
  expect([builtIn.name, others]).toEqual([null, []]);
  const onDefault = await TestTournament.of(service.admin, 2, { lexicon: builtIn.hash });
  const onUploaded = await TestTournament.of(service.admin, 2, {});
  expect((await onDefault.get()).approximateLexicon).toBe(true);
  expect((await onUploaded.get()).approximateLexicon).toBe(false);
});

describe('a ruling that adds a word', () => {
  const adding = (word: string) => ({
    decision: 'upheld',
    reason: 'Sözlükte var',
    remedies: [{ type: 'add-word', word }],
  });
  const wordsOf = async (name: string) => {
    const { hash } = (await versions()).find((each) => each.name === name && each.latest);
    return (await stranger.get(`/lexicons/${hash}/words`)).trim().split('\n');
  };
  const applied = () =>
    eventually(async () => expect(await service.sql('SELECT FROM pending_amendments')).toEqual([]));

  /** A word dispute in a game that is over. */
  async function disputed(word: string) {
    const players = await service.players(2);
    const game = await OnlineGame.start(players);
    const filing = { kind: 'word', word, reason: 'Var' };
    const { id } = await players[0]!.post(`${game.path}/disputes`, filing);
    await game.move(players[0]!, { type: 'resign' });
    return { path: `/disputes/${id}`, player: players[0]! };
  }

  async function rule(path: string, ruling: object) {
    await service.admin.post(path, ruling);
    await applied();
  }

  test('goes to the list in use, stays with it, and leaves it when overturned', async () => {
    await use('Bir', 'bir');
    const { path, player } = await disputed('EK');
    await use('İki', 'iki');
    await rule(`${path}/ruling`, adding('EK'));
    expect((await judge('ek')).valid).toBe(true);
    expect(await stranger.get('/lexicons/two-letter-words')).toMatchObject({
      words: ['EK'],
      approximate: false,
    });
    expect([await wordsOf('Bir'), await wordsOf('İki')]).toEqual([['BİR'], ['EK', 'İKİ']]);

    await use('Üç', 'üç');
    await player.post(`${path}/appeal-request`, { text: 'Yok' });
    await applied();
    expect([await wordsOf('İki'), await wordsOf('Üç')]).toEqual([['EK', 'İKİ'], ['ÜÇ']]);

    await rule(`${path}/appeal`, { decision: 'rejected', reason: 'Yok' });
    expect([await wordsOf('İki'), await wordsOf('Üç')]).toEqual([['İKİ'], ['ÜÇ']]);
  });

  test("stays with its game's list if 0.1.0 applied it, until an appeal overturns it", async () => {
    const hash = await use('Dört', 'dört');
    const [old, later] = [await disputed('AK'), await disputed('AL')];
    await rule(`${old.path}/ruling`, adding('AK'));
    await service.sql('DELETE FROM amended_lists');
    await rule(`${later.path}/ruling`, adding('AL'));
    expect(await wordsOf('Dört')).toEqual(['AK', 'AL', 'DÖRT']);

    await use('Beş', 'beş');
    await rule(`${old.path}/appeal`, { decision: 'rejected', reason: 'Yok' });
    expect([await wordsOf('Dört'), await wordsOf('Beş')]).toEqual([['AL', 'DÖRT'], ['BEŞ']]);
    expect(await stranger.get(`/lexicons/${hash}/words`)).toBe('DÖRT\n');
  });

  test('leaves a current version even if another list has those very words', async () => {
    const twin = await use('İkiz', 'altı\nad');
    await use('Altı', 'altı');
    await rule(`${(await disputed('AD')).path}/ruling`, adding('AD'));
    expect((await versions()).filter(({ current }) => current)).toMatchObject([{ hash: twin }]);
  });
});
