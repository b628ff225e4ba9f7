import { describeOnPostgres } from '@istaka/embedded-db/testing';
import { rebuildProjections, withProjections } from '@istaka/event-store';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import pg from 'pg';
import { FEATURES } from '../../app/app.module.js';
import { RESULTS_PROJECTION } from '../../games/index.js';
import { rebuildReadModels } from '../../index.js';

import { eventually } from '../../testing/client.js';
import { holdCommits } from '../../testing/held-commit.js';
import { csv, importing } from '../../testing/imports.js';
import { OnlineGame, beat, expectRatings } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { TestTournament } from '../../testing/tournament.js';

const ISTAKA = resolve('bin/istaka.js');
const PROJECTIONS = FEATURES.all('projections');
const READ_MODELS = PROJECTIONS.flatMap(({ readModels }) =>
  readModels.map(({ table }) => table.name),
);

describeOnPostgres('the log and its read models', () => {
  const service = useService();
  const { stranger } = service;

  async function rowsAtRest() {
    const undone = `SELECT FROM games WHERE status = 'ended' UNION ALL SELECT FROM stale_ratings`;
    await eventually(async () => expect(await service.sql(undone)).toEqual([]));
    const rows: Record<string, unknown[]> = {};
    for (const table of [...READ_MODELS, 'players', 'ratings']) {
      // As jsonb, since a json column also keeps the order of its keys, which means nothing.
      rows[table] = await service.sql(`SELECT to_jsonb(t) FROM ${table} t ORDER BY 1`);
    }
    return rows;
  }

  test('an append that commits long after a later one reaches every read model and job', async () => {
    const [a, b, c] = await service.players(3);
    const early = await OnlineGame.start([a!, b!]);
    const hold = await holdCommits(service, early.id);
    const answer = early.move(b!, { type: 'resign' });
    await hold.oneWaits();
    await beat(a!, c!);
    await expectRatings([a!, c!], [1520, 1480]);
    await hold.release();
    await answer;
    await early.settled();
    // It ended first, so it is rated first, and C's game again.
    await expectRatings([a!, b!, c!], [1538.85, 1480, 1481.15]);
    expect((await stranger.get(`/games?player=${a!.id}&status=settled`)).items).toHaveLength(2);
  });

  test('a rebuild during play leaves the same rows, fails no read and sends no job again', async () => {
    const done = await beat(...((await service.players(2)) as [any, any]));
    const live = await OnlineGame.start(await service.players(2));
    await rowsAtRest();
    await service.sql(`
      CREATE TABLE sent (job text);
      CREATE FUNCTION note_job() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN INSERT INTO sent VALUES (NEW.job); RETURN NULL; END $$;
      CREATE TRIGGER note_job AFTER INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION note_job()`);
    const read = () => Promise.all([stranger.get(done.path), stranger.get('/leaderboard')]);
    const before = await read();

    let rebuilds = 0;
    const untilRebuilt = async (work: () => Promise<unknown>) => {
      while (rebuilds < 3) await work();
    };
    const exchange = async () => {
      const { toMove } = await live.view();
      const player = live.players.find(({ id }) => id === toMove)!;
      await live.move(player, { type: 'exchange', tiles: (await live.rack(player)).slice(0, 1) });
    };
    await Promise.all([
      untilRebuilt(() => rebuildReadModels(service.settings).finally(() => rebuilds++)),
      untilRebuilt(exchange),
      untilRebuilt(async () => expect(await read()).toEqual(before)),
    ]);

    expect(await service.sql('SELECT * FROM sent')).toEqual([]);
    const afterRace = await rowsAtRest();
    await rebuildReadModels(service.settings);
    expect(await rowsAtRest()).toEqual(afterRace);
  });

  test('rebuilding one projection and then another leaves neither empty', async () => {
    const event = await TestTournament.of(service.admin, 4);
    await event.publish(1);
    await event.playOut(1);
    await event.post('/entrants/4/disqualification', { games: 'forfeit', reason: 'Kopya' });
    const game = await OnlineGame.start(await service.players(2));
    await game.playTurns(2);
    await game.players[0]!.post(`${game.path}/disputes`, { kind: 'score', reason: 'Sayalım' });
    await game.move(game.players[0]!, { type: 'resign' });
    const winner = (await event.standing(1)).playerId;
    await service.admin.post(`/players/${winner}/merge`, { into: game.players[0]!.id });
    const { id } = await service.signUp();
    await service.admin.must('PUT', `/players/${id}/initial-rating`, {
      rating: 1600,
      reason: 'Liste',
    });
    await service.admin.post('/rating-lists', {
      name: 'Liste',
      asOf: (await game.view()).ending.playedOn,
    });
    await rowsAtRest();
    await service.stopWorker();
    const before = await rowsAtRest();
    expect(READ_MODELS.filter((table) => before[table]!.length === 0)).toEqual([]);

    const pool = new pg.Pool({ connectionString: service.settings.database.url });
    // Its connections may still be closing when the database is dropped.
    pool.on('error', () => undefined);
    for (const projection of [...PROJECTIONS, ...PROJECTIONS.toReversed()]) {
      const aggregate = withProjections(projection.aggregate, [projection]);
      expect(await rebuildProjections<any, any>(pool, aggregate)).toBeGreaterThan(0);
      expect(await rowsAtRest()).toEqual(before);
    }
    await pool.end();
  });

  describe('a rebuild in parts', () => {
    const state = () => service.admin.get('/system');
    const spoil = () => service.sql('UPDATE results SET high_score = -1');
    const spoiled = async () =>
      (await service.sql('SELECT FROM results WHERE high_score = -1')).length;
    const gameAt = async (place: number) =>
      (await service.sql(`SELECT id FROM streams WHERE kind = 'game' ORDER BY id`))[place].id;

    /** Whoever takes the second part stops in the middle of it. */
    async function blockSecondPart() {
      const holder = new pg.Client(service.settings.database.url);
      await holder.connect();
      await holder.query('BEGIN');
      await holder.query('SELECT FROM streams WHERE id = $1 FOR UPDATE', [await gameAt(150)]);
      return {
        oneWaits: () => service.oneWaitsFor('transactionid'),
        release: () => holder.end(),
      };
    }

    async function expectAsAfterAnotherRebuild() {
      const rows = await rowsAtRest();
      await rebuildReadModels(service.settings);
      expect(await rowsAtRest()).toEqual(rows);
    }

    beforeAll(async () => {
      await service.stopWorker();
      await service.startWorker();
      const rows = Array.from({ length: 250 }, (_, at) => `2020-01-01,${at + 1},Bir,400,İki,${at}`);
      await importing(service).imported(csv(...rows));
    });

    test('goes on where a killed worker stopped, without its queue, and keeps what was written meanwhile', async () => {
      await service.stopWorker();
      await spoil();
      const block = await blockSecondPart();
      const worker = spawn(process.execPath, [ISTAKA, 'worker'], {
        env: { DATABASE_URL: service.settings.database.url },
        stdio: ['ignore', 'ignore', 'inherit'],
      });
      try {
        await service.admin.post('/system/rebuild');
        await block.oneWaits();
        expect((await state()).rebuildProgress).toMatchObject({ partsDone: 1 });
        // The part that is under way still has its old rows.
        expect((await stranger.get(`/games/${await gameAt(120)}`)).seats).toHaveLength(2);
      } finally {
        worker.kill('SIGKILL');
        await once(worker, 'exit');
        await block.release();
      }
      await service.sql('DELETE FROM bullmq.job; DELETE FROM outbox');

      const imported = `SELECT game_id FROM results WHERE played_on = '2020-01-01' ORDER BY 1`;
      const ids = (await service.sql(imported)).map(({ game_id }) => game_id);
      const amended = [ids[0], ids.at(-1)];
      for (const id of amended)
        await service.admin.post(`/games/${id}/amendment`, {
          scores: [300, 477],
          reason: 'Yanlış',
        });
      const fresh = await OnlineGame.start(await service.players(2));
      await fresh.move(fresh.players[0]!, { type: 'resign' });
      const writerOfDoneRow = () =>
        service.sql('SELECT xmin::text FROM results WHERE game_id = $1', [ids[1]]);
      const writer = await writerOfDoneRow();
      expect(await spoiled()).toBeGreaterThan(100);

      // A second request joins the first.
      await service.admin.post('/system/rebuild');
      await service.startWorker();
      await eventually(async () =>
        expect(await state()).toMatchObject({
          rebuild: { finishedAt: expect.any(String) },
          rebuildProgress: null,
        }),
      );
      expect(await spoiled()).toBe(0);
      expect(await writerOfDoneRow()).toEqual(writer);
      expect(
        await service.sql('SELECT scores FROM results WHERE game_id = ANY($1)', [amended]),
      ).toEqual([{ scores: [300, 477] }, { scores: [300, 477] }]);
      await fresh.settled();
      await expectAsAfterAnotherRebuild();
    });

    test('is shared by two commands with no worker, and neither ends before the other’s part', async () => {
      await service.stopWorker();
      await spoil();
      const block = await blockSecondPart();
      const first = rebuildReadModels(service.settings);
      await block.oneWaits();
      const second = rebuildReadModels(service.settings).then(spoiled);
      await eventually(async () =>
        expect(await service.sql('SELECT number FROM rebuild_parts')).toEqual([{ number: 2 }]),
      );
      expect(await spoiled()).toBeGreaterThan(0);
      await block.release();
      expect(await second).toBe(0);
      expect((await first).streams).toBe((await state()).projections.games);
    });

    test('is left to the workers by a start that can serve the old rows', async () => {
      const { version } = RESULTS_PROJECTION;
      const stored = async () =>
        (await service.sql(`SELECT version FROM projection_versions WHERE name = 'results'`))[0];
      await service.stopApi();
      await spoil();
      Object.assign(RESULTS_PROJECTION, { version: version + 1, servesVersionsFrom: version });
      try {
        await service.startApi();
        expect((await state()).rebuildProgress).toMatchObject({ partsDone: 0 });
        expect((await stranger.get('/leaderboard?search=bir')).items).toHaveLength(1);
        expect(await stored()).toEqual({ version });

        Object.assign(RESULTS_PROJECTION, { version });
        await expect(service.startWorker()).rejects.toThrow('newer Istaka (projection results)');
        Object.assign(RESULTS_PROJECTION, { version: version + 1 });
        await service.startWorker();
        await eventually(async () => expect(await stored()).toEqual({ version: version + 1 }));
        expect(await spoiled()).toBe(0);
      } finally {
        Object.assign(RESULTS_PROJECTION, { version, servesVersionsFrom: undefined });
      }
    });

    test('has many games counted again, which the system page otherwise does not count for each reader', async () => {
      const { games, countedAt } = (await state()).projections;
      expect(countedAt).toBeNull();
      const addStreams = (count: number) =>
        service.sql(
          `INSERT INTO streams (id, kind, version) SELECT gen_random_uuid(), 'game', 1 FROM generate_series(1, $1)`,
          [count],
        );
      await addStreams(10_000);
      const counted = (await state()).projections;
      expect(counted).toMatchObject({ games: games + 10_000, outOfStep: 10_000 });
      await addStreams(1);
      expect((await state()).projections).toMatchObject({
        outOfStep: 10_000,
        countedAt: counted.countedAt,
      });

      await service.sql(`UPDATE installation SET value = value || '{"countedAt": "2020-01-01T00:00:00.000Z"}'
        WHERE name = 'game-counts'`);
      await eventually(async () => expect((await state()).projections.outOfStep).toBe(10_001));

      await service.sql(`DELETE FROM streams WHERE id NOT IN (SELECT stream_id FROM events)`);
      await rebuildReadModels(service.settings);
      await eventually(async () =>
        expect((await state()).projections).toMatchObject({ games, outOfStep: 0, countedAt: null }),
      );
    });
  });
});
