import { OwnCluster, describeOnEngine } from '@istaka/embedded-db/testing';
import { eventually } from '../../testing/client.js';
import { OnlineGame, expectRatings } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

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
    await cluster.start();
    await goesThrough();
  });

  test('PostgreSQL hangs: callers get a 503 while it still does, however many wait', async () => {
    const { isRefused, goesThrough } = await resignation();
    await cluster.whileFrozen(async () => {
      await Promise.all(Array.from({ length: 30 }, isRefused));
      // These would take the test's whole time, if each had to find out for itself.
      for (let call = 0; call < 30; call++) await isRefused();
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
    await service.sql('DROP FUNCTION no_row, no_table CASCADE');
    await goesThrough();
    expect(await game.eventTypes()).toContain('TimeCredited');
  });
});
