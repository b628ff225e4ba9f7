import { BOT_PLAYER_ID } from '@istaka/contracts';
import {
  createTestDatabase,
  describeOnPostgres,
  query,
  scratchFolder,
  type TestDatabase,
} from '@istaka/embedded-db/testing';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { BadBackup, backUp, proveBackup, restore, startApi } from '../../index.js';
import { Client, eventually } from '../../testing/client.js';
import { filesOf } from '../../testing/frozen/files.js';
import { OnlineGame, expectRatings, verify } from '../../testing/online-game.js';
import { LOGO } from '../../testing/png.js';
import { useService } from '../../testing/service.js';
import { TestTournament } from '../../testing/tournament.js';

describeOnPostgres('backups', () => {
  const folder = scratchFolder();
  const service = useService({ env: { ISTAKA_BACKUPS: join(folder, 'own') } });
  const file = join(folder, 'istaka.backup');
  let finished: OnlineGame, live: OnlineGame, waiting: { id: string };

  beforeAll(async () => {
    const players = [await service.signUp('Işık "\\,(ğ)'), await service.signUp()];
    finished = await OnlineGame.start(players);
    await finished.move(players[1]!, { type: 'resign' });
    await expectRatings(players, [1520, 1480]);
    const { id } = await players[0]!.post(`${finished.path}/disputes`, {
      kind: 'score',
      reason: 'Bir\n"satır" daha',
    });
    await players[0]!.post(`/disputes/${id}/photos`, Buffer.from('ffd8ff00ff5c', 'hex'));
    const accusation = await players[0]!.post(`${finished.path}/disputes`, {
      kind: 'conduct',
      reason: 'Kopya',
    });
    await players[1]!.post(`/disputes/${accusation.id}/answers`, { text: 'Hayır' });
    const event = await TestTournament.of(service.admin, 2);
    await event.post('/entrants/1/disqualification', { reason: 'Kopya' });
    live = await OnlineGame.start(players, { preset: 'tournament' });
    await live.playTurns(2);
    waiting = await players[0]!.post('/games', { players: players.map(({ id }) => id) });
    await service.admin.must('PUT', '/site/logo', LOGO);
    await backUp(service.settings, file);
  });

  test('a backup goes to PGlite and back whole, and its unfinished games are held for a referee', async () => {
    const [pglite, postgres] = [
      await createTestDatabase('pglite'),
      await createTestDatabase('postgres'),
    ];
    const settings = { ...service.settings, database: postgres };
    try {
      expect(await restore({ ...settings, database: pglite }, file)).toEqual({ held: 2 });
      await backUp({ ...settings, database: pglite }, `${file}.again`);
      await restore(settings, `${file}.again`);
      for (const table of [
        'players',
        'accounts',
        'notes',
        'shared_disputes',
        'sanctions',
        'signing_keys',
        'rating_changes',
        'lexicon_versions',
      ]) {
        const sql = `SELECT md5(t::text) FROM ${table} t ORDER BY 1`;
        expect([table, await query(postgres.url, sql)]).toEqual([table, await service.sql(sql)]);
      }

      const api = await startApi(settings, { host: '127.0.0.1', port: 0, siteUrl: null });
      try {
        const there = ({ id, token }: Client) => new Client(() => api.url, id, token);
        const { logo } = await service.stranger.get('/site');
        for (const path of [`${finished.path}/record`, '/site', `/site/logo/${logo}`])
          expect(await there(service.stranger).get(path)).toEqual(await service.stranger.get(path));
        const game = new OnlineGame(live.id, live.players.map(there));
        await expect(game.playTurns(1)).rejects.toThrow('game-held');
        await there(service.admin).post(`${game.path}/clock`, { running: true });
        await game.playTurns(Infinity);
        expect((await game.verdict()).problems).toEqual([]);
        const { events } = await there(service.stranger).get(`${game.path}/record`);
        expect(events.find(({ type }: any) => type === 'ClockStopped').data.reason).toBe('restore');
        expect(events.find(({ type }: any) => type === 'GameEnded').data.recordingNumber).toBe(2);

        const late = new OnlineGame(waiting.id, game.players);
        for (const player of late.players)
          await player.post(`${late.path}/join`, { entropy: 'ab'.repeat(32) });
        await expect(late.playTurns(1)).rejects.toThrow('game-held');
        await there(service.admin).post(`${late.path}/clock`, { running: true });
        await late.move(late.players[0]!, { type: 'resign' });
        expect((await late.verdict()).problems).toEqual([]);
      } finally {
        await api.stop();
      }
    } finally {
      await Promise.all([pglite.drop(), postgres.drop()]);
    }
  }, 120_000);

  /** A copy of a backup whose lines were changed. */
  function edited(source: string, edit: (lines: any[]) => any[]) {
    const lines = gunzipSync(readFileSync(source))
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    writeFileSync(
      `${file}.edited`,
      gzipSync(
        edit(lines)
          .map((line) => `${JSON.stringify(line)}\n`)
          .join(''),
      ),
    );
    return `${file}.edited`;
  }

  async function inScratch<Result>(work: (database: TestDatabase) => Promise<Result>) {
    const database = await createTestDatabase('postgres');
    return work(database).finally(() => database.drop());
  }

  test("0.1.0's backup restores with its tables by name, as after pg_dump, and with a table that is not Istaka's", () =>
    inScratch(async (database) => {
      const foreign = [{ table: 'spatial_ref_sys', rows: ['(4326)'] }];
      const backup = edited(filesOf('0.1.0').backup, ([header, ...lines]) => [
        header,
        ...[...lines.filter(({ table }) => table), ...foreign].sort((a, b) =>
          a.table.localeCompare(b.table),
        ),
        { sequence: 'spatial_ref_sys_id_seq', value: '7' },
        ...lines.filter(({ table }) => !table),
      ]);
      await query(database.url, `CREATE TABLE guests AS SELECT 'kept' AS name`);

      expect(await restore({ ...service.settings, database }, backup)).toMatchObject({
        leftOut: ['spatial_ref_sys'],
      });
      const linked =
        'SELECT FROM sessions JOIN accounts USING (player_id) JOIN players ON id = player_id';
      expect(await query(database.url, linked)).not.toEqual([]);
      expect(await query(database.url, 'SELECT name FROM guests')).toEqual([{ name: 'kept' }]);
    }));

  test("a backup holds no table or sequence that is not Istaka's, and is proven", async () => {
    await service.sql('CREATE TABLE guests (id serial); INSERT INTO guests DEFAULT VALUES');
    await backUp(service.settings, `${file}.guests`);
    expect(gunzipSync(readFileSync(`${file}.guests`)).toString()).not.toContain('guests');

    expect((await service.admin.get('/system')).provenBackup).toBeNull();
    const proof = await inScratch((scratch) => proveBackup(service.settings, scratch, file));
    // Three games, a tournament, and the rating rules.
    expect(proof).toMatchObject({ streams: 5, problems: [] });
    const { provenAt, writtenAt } = (await service.admin.get('/system')).provenBackup;
    expect(provenAt > writtenAt).toBe(true);
  });

  test('a backup that lacks a game older than itself is not proven', async () => {
    const game = await OnlineGame.start(await service.players(2));
    const time = new Date(Date.now() + 11 * 60_000);
    const postdated = edited(file, ([header, ...lines]) => [{ ...header, time }, ...lines]);
    const { problems } = await inScratch((scratch) =>
      proveBackup(service.settings, scratch, postdated),
    );
    expect(problems).toContain(`The backup lacks ${game.id} version 1, which is older than it.`);
  });

  const byVersion = (rows: string[]) =>
    rows.toSorted((a, b) => Number(a.split(',')[1]) - Number(b.split(',')[1]));
  const withEvents = (change: (rows: string[]) => string[]) => () =>
    edited(file, (lines) =>
      lines.map((line) => (line.table === 'events' ? { ...line, rows: change(line.rows) } : line)),
    );

  test.each([
    [
      'a changed event',
      withEvents((rows) =>
        rows.map((row) => row.replace(/x01(.)/, (_, digit) => `x01${digit === '0' ? 1 : 0}`)),
      ),
      'not as this database has it',
    ],
    [
      'a missing first event',
      withEvents((rows) => rows.filter((row) => !row.startsWith(`(${finished.id},1,`))),
      'lacks the event before',
    ],
    [
      'a missing last event',
      withEvents((rows) => byVersion(rows).slice(0, -1)),
      'lacks the last event',
    ],
    ["another installation's games", () => filesOf('0.1.0').backup, 'not as this database has it'],
  ])('a backup with %s is not proven', async (_, backup, problem) => {
    const before = (await service.admin.get('/system')).provenBackup;
    const { problems } = await inScratch((scratch) =>
      proveBackup(service.settings, scratch, backup()),
    );
    expect(problems[0]).toContain(problem);
    expect((await service.admin.get('/system')).provenBackup).toEqual(before);
  });

  test('a restore never overwrites', async () => {
    await expect(restore(service.settings, file)).rejects.toThrow('never overwrites');
    expect((await live.view()).timer.stopped).toBeNull();
  });

  test("a restore keeps a bot's level, and a stored review", async () => {
    const player = await service.signUp();
    const players = [player.id, BOT_PLAYER_ID];
    const game = await OnlineGame.start([player], {}, { players, botLevel: 'beginner' });
    await game.playTurns(1);
    await eventually(() => game.move(player, { type: 'resign' }));
    await player.must('PUT', `${game.path}/review`);
    await game.settled();
    const paths = ['', '/record', '/review'].map((part) => game.path + part);
    const readBy = (reader: Client) => Promise.all(paths.map((path) => reader.get(path)));
    await eventually(async () => expect((await player.get(paths[2]!)).state).toBe('done'));
    await backUp(service.settings, `${file}.bot`);

    const [view, record, review] = await inScratch(async (database) => {
      const settings = { ...service.settings, database };
      await restore(settings, `${file}.bot`);
      const api = await startApi(settings, { host: '127.0.0.1', port: 0, siteUrl: null });
      return readBy(new Client(() => api.url)).finally(() => api.stop());
    });
    expect(view.botLevel).toBe('beginner');
    expect(verify(record).problems).toEqual([]);
    expect(review).toEqual(await player.get(paths[2]!));
  });

  test('a backup that is taken while moves are made is one moment of them', async () => {
    const players = await service.players(2);
    let isWritten = false;
    const play = async () => {
      while (!isWritten)
        await (await OnlineGame.start(players)).move(players[0]!, { type: 'pass' });
    };
    const write = () => backUp(service.settings, `${file}.busy`).finally(() => (isWritten = true));
    await Promise.all([play(), play(), write()]);

    const database = await createTestDatabase('postgres');
    try {
      await restore({ ...service.settings, database }, `${file}.busy`);
      const [counts] = await query(
        database.url,
        `SELECT count(*)::int AS games, count(*) FILTER (WHERE games.version IS DISTINCT FROM log.version)::int AS torn
         FROM games FULL JOIN (SELECT stream_id AS id, max(last_version) AS version FROM events GROUP BY 1) log USING (id)
         LEFT JOIN streams USING (id) WHERE coalesce(streams.kind, '') NOT IN ('rating-rules', 'tournament')`,
      );
      expect(counts.torn).toBe(0);
      expect(counts.games).toBeGreaterThan(2);
      expect(counts.games).toBeLessThan((await service.sql('SELECT FROM games')).length);
    } finally {
      await database.drop();
    }
  });

  test.each([
    ['a migration that is unknown', '"migrations":[', '"migrations":["Later1900000000000",'],
    ['a later format', '"formatVersion":1', '"formatVersion":2'],
  ])("a newer version's backup, with %s, is refused as such", async (_, today, later) => {
    writeFileSync(
      `${file}.new`,
      gzipSync(gunzipSync(readFileSync(file)).toString().replace(today, later)),
    );
    await expect(restore(service.settings, `${file}.new`)).rejects.toThrow('newer Istaka');
  });

  test.each([
    ['cut short', (bytes: Buffer) => bytes.subarray(0, -100)],
    ['with a changed byte', (bytes: Buffer) => bytes.with(5000, bytes[5000]! ^ 1)],
    ['that is empty', () => Buffer.alloc(0)],
    ['that is something else', () => Buffer.from('name,club\n')],
  ])('a file %s is refused', async (_, damage) => {
    writeFileSync(`${file}.bad`, damage(readFileSync(file)));
    await expect(restore(service.settings, `${file}.bad`)).rejects.toThrow(BadBackup);
  });

  test('each backup goes to the second folder too, and an unplugged one is reported', async () => {
    const { admin } = service;
    const stick = scratchFolder();
    expect(
      await admin.refusal('PUT', '/backups/folder', { secondFolder: join(stick, 'none') }),
    ).toBe('422 folder-not-writable');
    await admin.must('PUT', '/backups/folder', { secondFolder: stick });
    await admin.post('/backups');
    expect(readdirSync(stick)).toEqual(readdirSync(join(folder, 'own')));
    expect(readdirSync(stick)).toHaveLength(1);
    rmSync(stick, { recursive: true });
    expect((await admin.post('/backups')).last.files).toMatchObject([
      { error: null },
      { error: expect.stringContaining('ENOENT') },
    ]);
  });

  test("a day's backup is written by itself, the last 20 are kept, and other files are left", async () => {
    const own = join(folder, 'own');
    const old = Array.from({ length: 22 }, (_, at) => `istaka-202001${at + 10}T000000000Z.backup`);
    const planted = [...old, `${old[0]}.0a1b2c3d.partial`, 'final.backup'];
    for (const name of planted) writeFileSync(join(own, name), '');
    await service.sql(`UPDATE lexicon_versions SET created_at = created_at - interval '1 day';
      UPDATE installation SET value = jsonb_set(value, '{time}', to_jsonb(now() - interval '25 hours')) WHERE name = 'last-backup'`);
    await eventually(async () => {
      const names = readdirSync(own).sort();
      expect(names).toHaveLength(21);
      const left = names.filter((name) => planted.includes(name));
      expect(left).toEqual(['final.backup', ...old.slice(1 - left.length)]);
    });
  });

  test('an admin downloads a backup, but not while playing', async () => {
    const { admin } = service;
    expect(
      (await admin.call('GET', '/backups/download')).headers.get('content-disposition'),
    ).toMatch(/\.backup"$/);
    await OnlineGame.start([admin, live.players[0]!]);
    expect(await admin.refusal('GET', '/backups/download')).toBe('422 playing-live-game');
  });
});
