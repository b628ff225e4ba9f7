import {
  createTestDatabase,
  describeOnPostgres,
  query,
  scratchFolder,
} from '@istaka/embedded-db/testing';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BadBackup, backUp, restore, startApi } from '../index.js';
import { Client } from '../testing/client.js';
import { OnlineGame, expectRatings } from '../testing/online-game.js';
import { useService } from '../testing/service.js';

describeOnPostgres('backups', () => {
  const folder = scratchFolder();
  const service = useService({ env: { ISTAKA_BACKUPS: join(folder, 'own') } });
  const file = join(folder, 'istaka.backup');
  let finished: OnlineGame, live: OnlineGame;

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
    live = await OnlineGame.start(players, { preset: 'tournament' });
    await live.playTurns(2);
    await backUp(service.settings, file);
  });

  test('a backup goes to PGlite and back whole, and its live game is held for a referee', async () => {
    const [pglite, postgres] = [
      await createTestDatabase('pglite'),
      await createTestDatabase('postgres'),
    ];
    const settings = { ...service.settings, database: postgres };
    try {
      expect(await restore({ ...settings, database: pglite }, file)).toEqual({ held: 1 });
      await backUp({ ...settings, database: pglite }, `${file}.again`);
      await restore(settings, `${file}.again`);
      for (const table of [
        'players',
        'accounts',
        'notes',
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
        const record = `${finished.path}/record`;
        expect(await there(service.stranger).get(record)).toEqual(
          await service.stranger.get(record),
        );
        const game = new OnlineGame(live.id, live.players.map(there));
        await expect(game.playTurns(1)).rejects.toThrow('game-held');
        await there(service.admin).post(`${game.path}/clock`, { running: true });
        await game.playTurns(Infinity);
        expect((await game.verdict()).problems).toEqual([]);
        const { events } = await there(service.stranger).get(`${game.path}/record`);
        expect(events.find(({ type }: any) => type === 'GameEnded').data.recordingNumber).toBe(2);
      } finally {
        await api.stop();
      }
    } finally {
      await Promise.all([pglite.drop(), postgres.drop()]);
    }
  }, 120_000);

  test('a restore never overwrites', async () => {
    await expect(restore(service.settings, file)).rejects.toThrow('never overwrites');
    expect((await live.view()).timer.stopped).toBeNull();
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

  test('an admin downloads a backup, but not while playing', async () => {
    const { admin } = service;
    expect(
      (await admin.call('GET', '/backups/download')).headers.get('content-disposition'),
    ).toMatch(/\.backup"$/);
    await OnlineGame.start([admin, live.players[0]!]);
    expect(await admin.refusal('GET', '/backups/download')).toBe('422 playing-live-game');
  });
});
