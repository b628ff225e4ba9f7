import { disputeSchema, inboxSchema, officialsLogEntrySchema } from '@istaka/contracts';
import { eventually, type Client } from '../../testing/client.js';
import { OnlineGame, beat, expectRatings, verify } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

const service = useService();
const { stranger } = service;
let referee: Client;
beforeAll(async () => {
  referee = await service.signUp('Hakem', 'referee');
});

const upheld = (...remedies: object[]) => ({ decision: 'upheld', reason: 'Haklı', remedies });
async function dispute(game: OnlineGame, filing = {}) {
  const { id } = await game.players[0]!.post(`${game.path}/disputes`, {
    kind: 'score',
    reason: 'Yanlış',
    ...filing,
  });
  return `/disputes/${id}`;
}
/** What the client's inbox says of one dispute, oldest first. */
const told = async (client: Client, path: string) =>
  inboxSchema
    .parse(await client.get('/inbox'))
    .notices.filter(({ disputeId }) => path === `/disputes/${disputeId}`)
    .map(({ kind, onAppeal, asOfficial }) =>
      [kind, onAppeal && 'on appeal', asOfficial && 'as official'].filter(Boolean).join(' '),
    )
    .reverse();
const lastChanges = async () => {
  const [entry] = (await service.admin.get('/officials-log?limit=1')).items;
  const { changes } = officialsLogEntrySchema.parse(entry);
  return changes!.map(({ field, playerId, before, after }) => [field, playerId, before, after]);
};
const judged = async (word: string, lexicon?: string) =>
  (await stranger.post('/judgements', { words: [word], lexicon })).valid;

test('a refused word is disputed, allowed and played, and enters a new lexicon version after the game', async () => {
  const [a, b] = await service.players(2);
  const game = await OnlineGame.start([a!, b!]);
  const { word, move } = await game.phony(a!);
  const path = await dispute(game, { kind: 'word', word: word.toLocaleLowerCase('tr'), turn: 1 });
  await b!.post(`${path}/answers`, { text: 'Bence de var' });
  const ruled = await referee.post(
    `${path}/ruling`,
    upheld({ type: 'allow-word', word }, { type: 'add-word', word }),
  );
  expect(disputeSchema.parse(ruled)).toMatchObject({
    word,
    decision: 'upheld',
    notes: [{ text: 'Bence de var' }],
  });
  const { lexicon, turns } = await game.move(a!, move);
  expect(turns).toBe(1);

  await game.move(b!, { type: 'resign' });
  await eventually(async () => expect(await judged(word)).toBe(true));
  expect(await judged(word, lexicon)).toBe(false);
  const [current] = (await stranger.get('/lexicons')).items;
  expect(current.amendment).toEqual({
    parent: lexicon,
    disputeId: ruled.id,
    added: [word],
    removed: [],
  });
  expect((await stranger.get(`/disputes?word=${word.slice(0, 4)}`)).items).toMatchObject([
    { id: ruled.id },
  ]);
  expect(await game.verdict()).toMatchObject({ problems: [], game: { words: 'checked' } });

  await service.admin.post(`${path}/appeal`, { decision: 'rejected', reason: 'Sözlükte yok' });
  await eventually(async () => expect(await judged(word)).toBe(false));
});

test("overturning a game moves a third player's rating just as the preview said, and an appeal moves it back", async () => {
  const players = await service.players(3);
  const [a, b, c] = players as [Client, Client, Client];
  const first = await beat(a, b);
  await beat(a, c);
  await expectRatings(players, [1538.85, 1480, 1481.15]);

  const path = await dispute(first);
  const ruling = upheld({ type: 'award-game', playerId: b.id });
  const before = await first.view();
  const preview = await referee.post(`${path}/ruling-preview`, ruling);
  expect(await first.view()).toEqual(before);
  expect(preview.after.seats).toMatchObject([{ place: 2 }, { place: 1 }]);
  expect(preview.ratings.map((move: any) => [move.playerId, move.after.toFixed(2)])).toEqual([
    [b.id, '1520.00'],
    [a.id, '1501.15'],
    [c.id, '1478.85'],
  ]);

  await referee.post(`${path}/ruling`, ruling);
  await expectRatings(players, [1501.15, 1520, 1478.85]);
  await a.post(`${path}/appeal-request`, { text: 'Kabul etmiyorum' });
  expect(await referee.refusal('POST', `${path}/appeal`, upheld())).toBe('403 forbidden');
  await service.admin.post(`${path}/appeal`, { decision: 'rejected', reason: 'Sonuç geçerli' });
  await expectRatings(players, [1538.85, 1480, 1481.15]);
  expect((await first.verdict()).problems).toEqual([]);

  expect(await Promise.all([a, b, c, referee, service.admin].map((to) => told(to, path)))).toEqual([
    ['ruling', 'ruling on appeal'],
    ['dispute', 'ruling', 'appeal', 'ruling on appeal'],
    [],
    ['dispute as official', 'appeal as official', 'ruling on appeal as official'],
    ['dispute as official', 'ruling as official', 'appeal as official'],
  ]);
  const [won, lost] = [
    [1, 2],
    [2, 1],
  ].map((places) => ({
    void: false,
    seats: places.map((place) => ({ score: 0, place })),
  }));
  expect(disputeSchema.parse(await stranger.get(path)).rulings.map(({ effect }) => effect)).toEqual(
    [
      { before: won, after: lost },
      { before: lost, after: won },
    ],
  );
  expect(await lastChanges()).toEqual([
    ['decision', null, 'upheld', 'rejected'],
    ['place', a.id, 2, 1],
    ['place', b.id, 1, 2],
  ]);
});

test('a void game leaves the ratings, and a player with no other game leaves the leaderboard', async () => {
  const players = await service.players(2);
  const game = await beat(players[0]!, players[1]!);
  await expectRatings(players, [1520, 1480]);
  await referee.post(`${await dispute(game)}/ruling`, upheld({ type: 'void-game' }));
  await expectRatings(players, [1500, 1500]);
  expect((await game.view()).status).toBe('void');
  expect(JSON.stringify(await stranger.get('/leaderboard'))).not.toContain(players[0]!.id);
});

test('only a referee who is not playing rules, with a reason, once', async () => {
  const playingReferee = await service.signUp(undefined, 'referee', 'admin');
  const [player, outsider] = await service.players(2);
  const director = await service.signUp(undefined, 'director');
  const game = await OnlineGame.start([player!, playingReferee]);
  const filing = { kind: 'conduct', reason: 'x' };
  expect(await outsider!.refusal('POST', `${game.path}/disputes`, filing)).toBe('403 forbidden');
  const accusation = await dispute(game, filing);
  const path = `${accusation}/ruling`;
  const lists = async (client: Client, query = '') =>
    (await client.get(`/disputes${query}`)).items.some(({ id }: any) => accusation.endsWith(id));
  expect([
    await lists(stranger),
    await lists(outsider!, '?kind=conduct&awaitsRuling=true'),
    await lists(referee, '?public=true'),
    await lists(referee),
    await lists(player!),
  ]).toEqual([false, false, false, true, true]);
  expect(await told(playingReferee, accusation)).toEqual(['dispute']);
  expect(await told(director, accusation)).toEqual([]);

  for (const caller of [player!, playingReferee, outsider!, director]) {
    expect(await caller.refusal('POST', path, upheld())).toBe('403 forbidden');
  }
  expect(await referee.refusal('POST', path, { decision: 'upheld', reason: ' ' })).toBe(
    '400 malformed',
  );
  const stray = upheld({ type: 'adjust-score', playerId: outsider!.id, points: 5 });
  expect(await referee.refusal('POST', path, stray)).toBe('422 unknown-player');

  const ruling = upheld({ type: 'adjust-score', playerId: player!.id, points: 5 });
  const answers = await Promise.all(
    [referee, service.admin].map((by) => by.call('POST', path, ruling)),
  );
  expect(answers.map(({ body }) => body.code ?? 'ruled').sort()).toEqual([
    'already-ruled',
    'ruled',
  ]);
  expect((await game.view()).seats[0].score).toBe(5);
  expect(await lists(stranger, '?public=true')).toBe(true);
  expect((await stranger.get(accusation)).rulings[0].effect).toBeUndefined();
  expect(await lastChanges()).toEqual([
    ['decision', null, null, 'upheld'],
    ['score', player!.id, 0, 5],
  ]);
});

test('players must file within the deadline', async () => {
  const players = await service.players(2);
  const game = await OnlineGame.start(players, { disputeHours: 0 });
  await game.move(players[0]!, { type: 'resign' });
  await game.settled();
  const filing = { kind: 'score', reason: 'Geç' };
  expect(await players[0]!.refusal('POST', `${game.path}/disputes`, filing)).toBe(
    '422 dispute-too-late',
  );
  expect((await referee.post(`${game.path}/disputes`, filing)).stage).toBe('open');
});

test('a photo is a real picture, and only parties and referees see it', async () => {
  const [a, b, outsider] = await service.players(3);
  const path = await dispute(await beat(a!, b!));
  expect(await a!.refusal('POST', `${path}/photos`, '<svg onload="x"/>')).toBe(
    '415 unsupported-media-type',
  );
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  const photo = (await b!.post(`${path}/photos`, png)).notes[0].photo.replace('/api/v1', '');
  expect((await referee.call('GET', photo)).headers.get('content-type')).toBe('image/png');
  expect(await outsider!.refusal('GET', photo)).toBe('403 forbidden');
});

test('a record vouches for its texts, and still verifies once they are erased', async () => {
  const [a, b] = await service.players(2);
  const game = await beat(a!, b!);
  await dispute(game, { reason: 'Silinecek' });
  const record = await stranger.get(`${game.path}/record`);
  expect(JSON.stringify(record.events)).not.toContain('Silinecek');
  expect(verify(record).problems).toEqual([]);
  record.texts[0].text = 'Başka';
  expect(verify(record).problems).toMatchObject([{ code: 'wrong-text' }]);
  await service.sql('DELETE FROM notes WHERE stream_id = $1', [game.id]);
  expect((await game.verdict()).problems).toEqual([]);
});

test('a receipt from before a rotation of the key still matches', async () => {
  const players = await service.players(2);
  const game = await OnlineGame.start(players);
  const { receipt } = await game.playTurns(1);
  const { items } = await service.admin.post('/keys/rotation');
  expect(items).toMatchObject([{ retired: false }, { retired: true, keyId: receipt.keyId }]);
  expect(await lastChanges()).toEqual([['key', null, receipt.keyId, items[0].keyId]]);
  const ended = await game.move(players[0]!, { type: 'resign' });
  expect(ended.receipt.keyId).toBe(items[0].keyId);
  const trustedKeys = items.map((key: any) => key.publicKey);
  expect(verify(await stranger.get(`${game.path}/record`), { receipt, trustedKeys })).toMatchObject(
    { valid: true, receipt: 'matches' },
  );
});

test('a ruling on a game that has changed since its preview is refused, with a fresh one', async () => {
  const game = await OnlineGame.start(await service.players(2));
  const path = await dispute(game);
  const ruling = upheld({ type: 'adjust-score', playerId: game.players[0]!.id, points: 10 });
  const seen = await referee.post(`${path}/ruling-preview`, ruling);
  const { version, seats } = await game.playTurns(1);

  const stale = await referee.call('POST', `${path}/ruling`, {
    ...ruling,
    expectedVersion: seen.version,
  });
  expect([stale.status, stale.body.code, stale.body.preview.version]).toEqual([
    409,
    'version-conflict',
    version,
  ]);
  expect(stale.body.preview.after.seats[0].score).toBe(seats[0].score + 10);
  expect((await referee.get(path)).stage).toBe('open');
  await referee.post(`${path}/ruling`, { ...ruling, expectedVersion: version });
  expect((await game.view()).seats[0].score).toBe(seats[0].score + 10);
});

test('so is an amendment', async () => {
  const { id } = await referee.post('/results', {
    players: [{ name: 'Bir' }, { name: 'İki' }],
    scores: [400, 300],
  });
  const path = `/games/${id}/amendment`;
  const { version } = await referee.post(`${path}/preview`, { scores: [382, 300] });
  await service.admin.post(path, { scores: [410, 300], reason: 'Yazım' });
  const { status, body } = await referee.call('POST', path, {
    scores: [382, 300],
    reason: 'Yazım',
    expectedVersion: version,
  });
  expect([status, body.preview.before.seats[0].score]).toEqual([409, 410]);
  expect(await lastChanges()).toEqual([['score', body.preview.before.seats[0].playerId, 400, 410]]);
});
