import { readGcg } from '@istaka/formats';
import { SHEET_LIMITS } from '@istaka/rules';
import type { Client } from '../../testing/client.js';
import { OnlineGame, expectRatings, settled, verify } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

const service = useService();
const { stranger } = service;
let keeper: Client;
beforeAll(async () => {
  keeper = await service.signUp(undefined, 'referee');
});

const FILE = `#player1 a Işık Çağlar
#player2 b İğne Öz
>a: ADETKLM 8H ADET +14 14
>b: ET 9I ET +10 10
>b:  (AE) +2 12
>a: AE (AE) -2 12
`;
const tiles = (...laid: string[]) =>
  laid.map((each) => ({ square: each.slice(1), letter: each[0] }));

test('a scorekeeper enters a game, its declared totals stand, and a recount flips it', async () => {
  const players = await service.players(2);
  let game = await keeper.post('/recorded-games', {
    players: players.map(({ id }) => ({ playerId: id })),
  });
  const path = `/games/${game.id}`;
  const keep = async (route: string, body = {}) =>
    (game = await keeper.post(path + route, { expectedVersion: game.version, ...body }));
  await keep('/entries', {
    entries: [
      {
        kind: 'play',
        seat: 0,
        score: 9,
        rack: [...'ADETKLM'],
        tiles: tiles('AH8', 'DI8', 'EJ8', 'TK8'),
      },
    ],
  });
  await keep('/entries', { entries: [{ kind: 'pass', seat: 1 }] });
  await keep('/entries/strike');
  await keep('/entries', {
    entries: [{ kind: 'play', seat: 1, score: 10, tiles: tiles('EI9', 'TJ9') }],
  });

  const opponentSees = JSON.stringify([
    await players[1]!.get(`${path}/events`),
    await players[1]!.get(`${path}/replay`),
  ]);
  expect(opponentSees).not.toContain('"K","L","M"');
  expect(
    await players[1]!.refusal('POST', `${path}/result`, { expectedVersion: game.version }),
  ).toBe('403 forbidden');
  expect(
    await keeper.refusal('POST', `${path}/result`, {
      expectedVersion: game.version,
      playedOn: '2999-01-01',
    }),
  ).toBe('422 future-date');

  await keep('/result', { playedOn: '2020-03-04' });
  await expectRatings(players, [1480, 1520]);
  const { sheet } = await stranger.get(`${path}/audit`);
  expect(sheet.findings).toMatchObject([
    { kind: 'wrong-score', entry: 0, recorded: 9, computed: 12 },
  ]);

  const { id } = await players[0]!.post(`${path}/disputes`, {
    kind: 'score',
    reason: 'Eksik',
    turn: 1,
  });
  await keeper.post(`/disputes/${id}/ruling`, {
    decision: 'upheld',
    reason: 'Sayıldı',
    remedies: [{ type: 'recount' }],
  });
  await expectRatings(players, [1520, 1480]);
  expect(verify(await stranger.get(`${path}/record`))).toMatchObject({
    problems: [],
    game: { scores: [12, 10], draws: 'not-dealt' },
  });
});

test('a file is previewed, imported once however it was saved, and exported as it came', async () => {
  const preview = await keeper.post('/game-files?preview=true', FILE);
  expect(preview).toMatchObject({
    repeat: false,
    declaredTotals: [12, 12],
    computedTotals: [10, 12],
  });
  expect(preview.findings[0]).toMatchObject({ line: 3, finding: { kind: 'wrong-score' } });
  expect((await stranger.get('/players?search=isik')).items).toEqual([]);

  const { gameId } = await keeper.post('/game-files', FILE);
  expect(await settled(stranger, gameId)).toMatchObject({
    rated: false,
    seats: [{ score: 12 }, { score: 12 }],
  });
  expect((await stranger.get('/players?search=isik')).items).toMatchObject([
    { displayName: 'Işık Çağlar' },
  ]);

  const exported = await stranger.get(`/games/${gameId}/gcg`);
  expect(exported).toContain('(AE) +2 12');
  const fromWindows = Buffer.from(`\ufeff${FILE.replaceAll('\n', '\r\n')}`, 'utf16le');
  for (const again of [exported, fromWindows]) {
    expect(await keeper.post('/game-files', again)).toMatchObject({ gameId, repeat: true });
  }
  expect(verify(await stranger.get(`/games/${gameId}/record`)).problems).toEqual([]);
});

test('a move that the reader passed over is told, with its line', async () => {
  const preview = (file: string) => keeper.post('/game-files?preview=true', file);
  const lines = FILE.trimEnd().split('\n');
  expect((await preview(FILE)).warnings).toEqual([]);
  const { warnings } = await preview([...lines, '#note x', 'a: ADETKLM 8H ADET +12 12'].join('\n'));
  expect(warnings).toMatchObject([{ line: lines.length + 2, code: 'text-ignored' }]);
});

test('a file that cannot be read is refused with its line, and a name that fits two is asked about', async () => {
  const broken = await keeper.call('POST', '/game-files', FILE.replace('9I ET', 'nonsense'));
  expect(broken.body).toMatchObject({ code: 'unreadable-file', line: 4 });
  expect(await (await service.signUp()).refusal('POST', '/game-files', FILE)).toBe('403 forbidden');

  const [twin] = [await service.signUp('İkiz'), await service.signUp('İkiz')];
  const file = FILE.replace('İğne Öz', 'İkiz');
  expect((await keeper.call('POST', '/game-files', file)).body).toMatchObject({
    code: 'ambiguous-name',
    name: 'İkiz',
  });
  const { gameId } = await keeper.post(`/game-files?player2=${twin!.id}`, file);
  expect((await stranger.get(`/games/${gameId}`)).seats[1].playerId).toBe(twin!.id);
});

test('an online game exports with its scores, whatever its players are called', async () => {
  const players = [
    await service.signUp('>x: #player3 y'),
    await service.signUp('Aynı'),
    await service.signUp('Aynı'),
  ];
  const game = await OnlineGame.start(players, { challenge: 'five-point' });
  await game.move(players[0]!, (await game.phony(players[0]!)).move);
  await game.move(players[1]!, { type: 'challenge' });
  const { seats } = await game.playOut();
  const text = await stranger.get(`${game.path}/gcg`);
  expect(readGcg(text)).toMatchObject({ game: { players: [{ name: '>x: #player3 y' }, {}, {}] } });
  const query = players.map(({ id }, at) => `player${at + 1}=${id}`).join('&');
  const { computedTotals } = await keeper.post(`/game-files?preview=true&${query}`, text);
  expect(computedTotals).toEqual(seats.map((seat: any) => seat.score));
});

describe('a very long game', () => {
  const passes = (count: number) => Array(count).fill({ kind: 'pass', seat: 0 });
  const startSheet = () =>
    keeper.post('/recorded-games', { players: [{ name: 'Uzun Bir' }, { name: 'Uzun İki' }] });

  test('is refused as a file, and line by line', async () => {
    const { body } = await keeper.call('POST', '/game-files', '>a: - +0 0\n'.repeat(76_000));
    expect(body).toMatchObject({ code: 'unreadable-file', reason: 'too-many-moves', line: 1001 });

    let game = await startSheet();
    const path = `/games/${game.id}`;
    const lines = (count: number) => ({ expectedVersion: game.version, entries: passes(count) });
    while (game.turns < 1000) game = await keeper.post(`${path}/entries`, lines(200));
    expect(await keeper.refusal('POST', `${path}/entries`, lines(1))).toBe('422 sheet-full');
    game = await keeper.post(`${path}/entries/strike`, { expectedVersion: game.version });
    expect((await keeper.post(`${path}/entries`, lines(1))).turns).toBe(1000);
  });

  test('that is stored already can be ended, replayed and verified', async () => {
    const { id } = await startSheet();
    // As when there was no limit.
    const unlimited = jest.replaceProperty(SHEET_LIMITS, 'lines', Infinity);
    let { version } = await keeper.get(`/games/${id}`);
    for (let batch = 0; batch < 6; batch++) {
      const lines = { expectedVersion: version, entries: passes(200) };
      ({ version } = await keeper.post(`/games/${id}/entries`, lines));
    }
    unlimited.restore();
    await service.stopApi();
    await service.startApi();
    await keeper.post(`/games/${id}/result`, { expectedVersion: version });
    await settled(keeper, id);
    expect((await stranger.get(`/games/${id}/replay`)).steps).toHaveLength(1202);
    expect(verify(await stranger.get(`/games/${id}/record`)).problems).toEqual([]);
  });
});
