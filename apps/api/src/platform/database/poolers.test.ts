import {
  createTestDatabase,
  describeOnPostgres,
  describeWithPgBouncer,
  query,
  startPgBouncer,
  type TestDatabase,
} from '@istaka/embedded-db/testing';
import { readSettings, startApi, startWorker } from '../../index.js';
import { beat } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';
import { checkSessions } from './poolers.js';

describeOnPostgres('with options in DATABASE_URL', () => {
  const service = useService({
    async database() {
      const database = await createTestDatabase('postgres');
      return { ...database, url: `${database.url}?options=-c%20application_name%3Dkulup` };
    },
  });

  test('jobs run, and every connection has the options', async () => {
    const [winner, loser] = await service.players(2);
    await beat(winner!, loser!);
    const names = await service.sql(
      `SELECT application_name FROM pg_stat_activity
       WHERE datname = current_database() AND backend_type = 'client backend'`,
    );
    // BullMQ gives its listeners names of its own.
    expect(names).toContainEqual({ application_name: 'kulup' });
    expect(names).not.toContainEqual({ application_name: '' });
  });
});

describeWithPgBouncer('behind PgBouncer', () => {
  let database: TestDatabase;
  let stop: () => Promise<unknown>;

  async function settingsBehind(lines: string[]) {
    const pooler = await startPgBouncer(database.url, lines);
    stop = pooler.stop;
    return { ...readSettings({}), database: { ...database, url: pooler.url } };
  }

  beforeAll(async () => void (database = await createTestDatabase('postgres')));
  afterEach(() => stop());
  afterAll(() => database.drop());

  test.each([0, 1])('transaction mode is refused at the start (round robin: %i)', async (turns) => {
    const settings = await settingsBehind([
      'pool_mode = transaction',
      `server_round_robin = ${turns}`,
    ]);
    const refusal = /^DATABASE_URL: .*transaction mode/;
    // Together, so that the pooler has several sessions to lend afterwards.
    const busy = () => query(settings.database.url, 'SELECT pg_sleep(0.1)');
    await Promise.all([busy(), busy()]);
    await expect(startWorker(settings)).rejects.toThrow(refusal);
    const address = { host: '127.0.0.1', port: 0, siteUrl: null };
    await expect(startApi(settings, address)).rejects.toThrow(refusal);
  });

  test.each(['extra_float_digits', 'options'])(
    'session mode needs the queues on Redis (ignoring %s)',
    async (ignored) => {
      const settings = await settingsBehind([`ignore_startup_parameters = ${ignored}`]);
      await expect(startWorker(settings)).rejects.toThrow(/^DATABASE_URL: .*set REDIS_URL/);
      await expect(checkSessions({ ...settings, redisUrl: 'redis://' })).resolves.toBeUndefined();
    },
  );
});
