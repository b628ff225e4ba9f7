import { readGcg } from '@istaka/formats';
import { SHEET_LIMITS } from '@istaka/rules';
import { createHash } from 'node:crypto';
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
  const gapsWith = async (...remedies: object[]) =>
    (await keeper.post(`/disputes/${id}/ruling-preview`, { decision: 'upheld', remedies }))
      .sheetGaps;
  expect([await gapsWith(), await gapsWith({ type: 'recount' })]).toEqual([
    undefined,
    { unplayedTiles: 80, lacksFinalRacks: true, skippedTurns: 0 },
  ]);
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

describe('files from elsewhere', () => {
  const fileOf = (name: string, ...ending: string[]) =>
    [
      `#player1 ${name} Bir`,
      `#player2 ${name} İki`,
      `>${name} Bir: 8H ADET +12 12`,
      `>${name} İki: 9I ET +10 10`,
      ...ending.map((line) => `>${name} ${line}`),
      '',
    ].join('\n');
  const slipOf = (name: string, scores: number[]) =>
    keeper.post('/results', {
      players: [{ name: `${name} İki` }, { name: `${name} Bir` }],
      scores,
      confirmed: true,
    });
  const upload = (file: string, query = '') => keeper.post(`/game-files?${query}`, file);

  test('one without racks keeps the hash that 0.1.0 gave it, and so do its exports', async () => {
    const file = fileOf('Eski', 'İki: (AE) +2 12', 'Bir: EA (AE) -2 10');
    const { gameId } = await upload(file);
    const { seats, origin } = await settled(keeper, gameId);
    const [a, b] = seats.map(({ playerId }: any) => playerId);
    const hashed = `#character-encoding UTF-8
#tile-distribution turkish
#player1 ${a} ${a}
#player2 ${b} ${b}
>${a}:  8H ADET +12 12
>${b}:  9I ET +10 10
>${b}:  (AE) +2 12
>${a}: EA (AE) -2 10
`;
    expect(origin.id).toBe(createHash('sha256').update(hashed).digest('hex'));

    for (const [query, penalty] of [
      ['', '>Eski_Bir: AE (AE) -2 10'],
      ['?for=quackle', '>Eski_Bir:  (AE) -2 10'],
    ]) {
      const exported = await stranger.get(`/games/${gameId}/gcg${query}`);
      expect(exported.split('\n')).toEqual(
        expect.arrayContaining(['>Eski_Bir: ADET 8H ADET +12 12', penalty]),
      );
      expect(await upload(exported)).toMatchObject({ gameId, repeat: true });
    }
  });

  test('one whose bonus was stored as a penalty is known again', async () => {
    const file = fileOf('Artı', 'İki: AE (AE) +4 14');
    expect((await upload(file, 'preview=true')).computedTotals).toEqual([12, 14]);
    // A file of Istaka's own is read as 0.1.0 read every file.
    const { gameId } = await upload(`#id istaka 1\n${file}`, 'finished=true');
    expect(await upload(file)).toMatchObject({ gameId, repeat: true });
  });

  test("a doubled bonus is restated by the slip's rule, so that a recount is right", async () => {
    const { id } = await slipOf('Çift', [12, 10]);
    const file = fileOf('Çift', 'İki: (AE) +4 14');
    const report = await upload(file, `game=${id}`);
    expect(report).toMatchObject({ endingRestated: true, computedTotals: [10, 12] });
    expect(report.findings).toMatchObject([{ finding: { kind: 'wrong-final-racks' } }]);
    expect(await upload(file, `game=${id}`)).toMatchObject({ repeat: true });

    const dispute = await keeper.post(`/games/${id}/disputes`, { kind: 'score', reason: 'Sayım' });
    await service.admin.post(`/disputes/${dispute.id}/ruling`, {
      decision: 'upheld',
      reason: 'Sayıldı',
      remedies: [{ type: 'recount' }],
    });
    expect(verify(await stranger.get(`/games/${id}/record`))).toMatchObject({
      problems: [],
      game: { scores: [12, 10] },
    });
  });

  test('one that is cut off is an open sheet, until the uploader says that it ended', async () => {
    const file = fileOf('Yarım');
    const { gameId, ...report } = await upload(file);
    expect(report).toMatchObject({ finished: false, leftOpen: true, repeat: false });
    expect(await keeper.get(`/games/${gameId}`)).toMatchObject({ ending: null, turns: 2 });
    expect(await upload(file)).toMatchObject({ gameId, leftOpen: true, repeat: true });

    const closed = await upload(file, 'finished=true&playedOn=2020-03-04');
    expect(closed).toMatchObject({ gameId, leftOpen: false, repeat: false });
    expect((await settled(keeper, gameId)).seats).toMatchObject([{ score: 12 }, { score: 10 }]);
    expect(await upload(file)).toMatchObject({ gameId, leftOpen: false, repeat: true });
  });

  test('an open sheet takes the rest of its file, or is abandoned and uploaded anew', async () => {
    const cut = fileOf('Açık', 'İki: (AE) +2 12');
    const { gameId, warnings } = await upload(cut);
    expect(warnings).toMatchObject([{ line: 5, code: 'cut-off' }]);
    const whole = await upload(`${cut}>Açık Bir: AE (AE) -2 10\n`, `game=${gameId}`);
    expect(whole).toMatchObject({ endingRestated: false, computedTotals: [10, 12] });

    await keeper.post(`/games/${gameId}/cancellation`);
    const again = await upload(cut);
    expect([again.repeat, again.gameId === gameId]).toEqual([false, false]);
    expect(await upload(cut)).toMatchObject({ gameId: again.gameId, repeat: true });
  });

  test('one that is cut off is not put on a slip unasked, and the whole one follows it', async () => {
    const { id } = await slipOf('Kesik', [12, 10]);
    const { status, body } = await keeper.call('POST', `/game-files?game=${id}`, fileOf('Kesik'));
    expect([status, body.code, body.line]).toEqual([422, 'file-unfinished', 4]);
    expect((await keeper.get(`/games/${id}`)).turns).toBe(0);

    await upload(fileOf('Kesik'), `game=${id}&finished=true`);
    await upload(fileOf('Kesik', 'İki: (AE) +4 14'), `game=${id}`);
    expect((await keeper.get(`/games/${id}`)).turns).toBe(4);
    expect(await keeper.refusal('POST', `/game-files?game=${id}`, fileOf('Kesik'))).toBe(
      '422 file-does-not-fit',
    );
  });

  test("one with no ending needs no word if it reaches the slip's result", async () => {
    const { id } = await slipOf('Tam', [10, 12]);
    expect(await upload(fileOf('Tam'), `game=${id}`)).toMatchObject({ repeat: false });
  });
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
