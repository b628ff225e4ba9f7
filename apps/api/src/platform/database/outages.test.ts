import { OwnCluster, describeOnEngine } from '@istaka/embedded-db/testing';
import { Queue } from 'bullmq';
import { readdirSync } from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { eventually } from '../../testing/client.js';
import { OnlineGame, beat, expectRatings } from '../../testing/online-game.js';
import { useService, type TestService } from '../../testing/service.js';

/** With a token, since the site's pages send one. */
async function healthOf({ admin }: TestService, query = '') {
  const { status, body } = await admin.call('GET', `/health${query}`);
  return [status, ...(body.faults ?? []).map(({ code }: any) => code)];
}

describeOnEngine('postgres')('under a running service', () => {
  const cluster = new OwnCluster();
  const service = useService({
    database: () => cluster.start(),
    env: { ISTAKA_LOG_LEVEL: 'silent' },
  });

  /** A game, and the one command that its second player will go on sending. */
  async function resignation(rules = {}) {
    const players = await service.players(2);
    const game = await OnlineGame.start(players, rules);
    const move = { type: 'resign', expectedVersion: (await game.view()).version };
    const call = ['POST', `${game.path}/moves`, move, { 'idempotency-key': 'once' }] as const;
    return {
      game,
      isRefused: async () => expect(await players[1]!.refusal(...call)).toBe('503 unavailable'),
      async goesThrough() {
        await eventually(() => players[1]!.must(...call));
        await expectRatings(players, [1520, 1480]);
      },
    };
  }

  test('PostgreSQL is restarted: callers get a 503, then moves and jobs resume by themselves', async () => {
    const { isRefused, goesThrough } = await resignation();
    await cluster.stop();
    await isRefused();
    expect(await service.stranger.refusal('GET', '/health')).toBe('503 unavailable');
    expect(await healthOf(service)).toEqual([503, 'database-away']);
    await cluster.start();
    await goesThrough();
  });

  test('PostgreSQL hangs: callers get a 503 while it still does, however many wait', async () => {
    const { isRefused, goesThrough } = await resignation();
    await cluster.whileFrozen(async () => {
      await Promise.all(Array.from({ length: 30 }, isRefused));
      // These would take the test's whole time, if each had to find out for itself.
      for (let call = 0; call < 30; call++) await isRefused();
      expect(await healthOf(service)).toEqual([503, 'database-hangs']);
    });
    await goesThrough();
  });

  test('the disk is full: reads go on, writes get a 503, and the time is given back', async () => {
    const { game, isRefused, goesThrough } = await resignation({ clock: 25 });
    // What PostgreSQL raises when a table cannot grow. Rows that are updated in place still fit.
    const raise = `LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$`;
    await service.sql(`
      CREATE FUNCTION no_row() RETURNS trigger ${raise};
      CREATE FUNCTION no_table() RETURNS event_trigger ${raise};
      CREATE TRIGGER no_row BEFORE INSERT ON events EXECUTE FUNCTION no_row();
      CREATE EVENT TRIGGER no_table ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS') EXECUTE FUNCTION no_table()`);
    await isRefused();
    expect((await game.view()).status).toBe('playing');
    const outage = `SELECT FROM heartbeat WHERE beat_at < now() - interval '4 seconds'`;
    await eventually(async () => expect(await service.sql(outage)).toHaveLength(1));
    expect(await healthOf(service)).toEqual([200, 'disk-full']);
    await service.sql('DROP FUNCTION no_row, no_table CASCADE');
    await goesThrough();
    expect(await game.eventTypes()).toContain('TimeCredited');
  });

  test('the disk is full for a row that is no event: health says so', async () => {
    const raise = `LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$`;
    const player = await service.signUp();
    await service.sql(`
      CREATE FUNCTION no_row() RETURNS trigger ${raise};
      CREATE FUNCTION no_table() RETURNS event_trigger ${raise};
      CREATE TRIGGER no_row BEFORE INSERT ON invitations EXECUTE FUNCTION no_row();
      CREATE EVENT TRIGGER no_table ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS') EXECUTE FUNCTION no_table()`);
    expect((await player.call('POST', '/invitations', { seats: 2 })).status).toBe(503);
    expect(await healthOf(service)).toEqual([200, 'disk-full']);
    await service.sql('DROP FUNCTION no_row, no_table CASCADE');
    await eventually(async () => expect(await healthOf(service)).toEqual([200]));
  });

  test('writes do not finish, though reads do: health says so', async () => {
    const stall = new pg.Client(cluster.url);
    await stall.connect();
    await stall.query('BEGIN; LOCK heartbeat IN EXCLUSIVE MODE');
    await eventually(async () =>
      expect(await healthOf(service)).toEqual([200, 'disk-stalls']),
    ).finally(() => stall.end());
    await eventually(async () => expect(await healthOf(service)).toEqual([200]));
  });

  test('a job waits too long, in the outbox or in a queue: health says so, and strictly it fails', async () => {
    await service.stopWorker();
    await service.sql(
      `INSERT INTO outbox (job, payload, created_at) VALUES ('rate-games', '{}', now() - interval '61 s')`,
    );
    expect(await healthOf(service)).toEqual([200, 'jobs-late']);
    expect(await healthOf(service, '?strict=true')).toEqual([503, 'jobs-late']);
    await service.sql('DELETE FROM outbox');
    expect(await healthOf(service, '?strict=true')).toEqual([200]);

    const queue = new Queue('ratings', { connection: { connectionString: cluster.url } as never });
    await queue
      .add('rate-games', {}, { timestamp: Date.now() - 61_000 })
      .finally(() => queue.close());
    expect(await healthOf(service)).toEqual([200, 'jobs-late']);
    await service.startWorker();
    await eventually(async () => expect(await healthOf(service)).toEqual([200]));
  });

  test('a job has failed for good: health says so', async () => {
    const queue = new Queue('ratings', { connection: { connectionString: cluster.url } as never });
    try {
      const job = await queue.add('no-such-job', {});
      await eventually(async () => expect(await healthOf(service)).toEqual([200, 'jobs-failed']));
      await job.remove();
      expect(await healthOf(service)).toEqual([200]);
    } finally {
      await queue.close();
    }
  });
});

describeOnEngine('pglite')('under a running service on PGlite', () => {
  const service = useService({ engine: 'pglite', env: { ISTAKA_LOG_LEVEL: 'silent' } });
  const keeperPid = () =>
    parseInt(readdirSync(join(service.settings.database.folder!, 'locks', 'keeper'))[0]!);

  test('the database hangs: health says so', async () => {
    process.kill(keeperPid(), 'SIGSTOP');
    const health = await healthOf(service).finally(() => process.kill(keeperPid(), 'SIGCONT'));
    expect(health).toEqual([503, 'database-hangs']);
  });

  test('the database is killed and started again: games are still settled and rated', async () => {
    const [a, b] = await service.players(2);
    const killed = keeperPid();
    process.kill(killed, 'SIGKILL');
    await eventually(async () =>
      expect([keeperPid() === killed, await healthOf(service)]).toEqual([false, [200]]),
    );
    await beat(a!, b!);
    await expectRatings([a!, b!], [1520, 1480]);
  });

  test("the data folder's disk is nearly full: health says so", async () => {
    const statfs = jest
      .spyOn(fs, 'statfs')
      .mockResolvedValue({ bavail: 25_600, bsize: 4096 } as any);
    const { faults } = await service.stranger.get('/health').finally(() => statfs.mockRestore());
    expect(faults).toEqual([
      { code: 'disk-nearly-full', detail: "The data folder's disk has 100 MB left" },
    ]);
  });
});
