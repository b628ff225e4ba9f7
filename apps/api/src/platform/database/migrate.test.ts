import {
  createTestDatabase,
  describeOnPostgres,
  query,
  type TestDatabase,
} from '@istaka/embedded-db/testing';
import { readSettings } from '../../index.js';
import { FEATURES } from '../../app/app.module.js';
import { Log } from '../log.js';
import { Database } from './database.js';

describeOnPostgres('migrations', () => {
  let database: TestDatabase;
  async function open() {
    const settings = { ...readSettings({}), database };
    await (await Database.open(settings, FEATURES, new Log(settings))).onApplicationShutdown();
  }
  beforeAll(async () => {
    database = await createTestDatabase('postgres');
  });
  afterAll(() => database.drop());

  test('run once when several processes start together', async () => {
    await Promise.all(Array.from({ length: 6 }, open));
    expect(await query(database.url, 'SELECT FROM migrations')).toHaveLength(
      FEATURES.all('migrations').length,
    );
  });

  test("refuse a newer version's database", async () => {
    await query(
      database.url,
      `INSERT INTO migrations (timestamp, name) VALUES (1900000000000, 'Later1900000000000')`,
    );
    await expect(open()).rejects.toThrow('newer Istaka (migration Later1900000000000)');
  });
});
