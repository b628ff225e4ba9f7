import { describeOnPostgres } from '@istaka/embedded-db/testing';
import { rebuildProjections, withProjections } from '@istaka/event-store';
import pg from 'pg';
import { FEATURES } from '../../app/app.module.js';
import { rebuildReadModels } from '../../index.js';

import { eventually } from '../../testing/client.js';
import { holdCommits } from '../../testing/held-commit.js';
import { OnlineGame, beat, expectRatings } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { TestTournament } from '../../testing/tournament.js';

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
      asOf: new Date().toISOString().slice(0, 10),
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
});
