import { OwnCluster, describeOnEngine, query, scratchFolder } from '@istaka/embedded-db/testing';
import { join } from 'node:path';
import {
  backUp,
  prepareDatabase,
  readSettings,
  rebuildReadModels,
  startWorker,
} from '../../index.js';
import { eventually } from '../../testing/client.js';
import { beat, expectRatings } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

describeOnEngine('postgres')('as the role that istaka migrate admits', () => {
  const cluster = new OwnCluster();
  const role = { name: 'istaka service', password: "it's a password" };
  const urlOf = (username: string, database = 'istaka') =>
    Object.assign(new URL(cluster.url), { username, password: role.password, pathname: database })
      .href;
  const settingsOf = (url: string) => ({
    ...readSettings({}),
    database: { url, engine: 'postgres' as const },
  });
  const admit = (given: typeof role | { name: string; password: null }) =>
    prepareDatabase(settingsOf(urlOf('owner')), given);

  const service = useService({
    async database() {
      await cluster.start();
      // An owner who is no superuser, as on a hosted database.
      await query(cluster.url, `CREATE ROLE owner LOGIN CREATEROLE PASSWORD $$${role.password}$$`);
      await query(cluster.url, 'CREATE DATABASE istaka OWNER owner');
      await admit(role);
      return { url: urlOf(role.name), engine: 'postgres', drop: cluster.drop };
    },
  });

  test('the service plays, queues, imports, re-rates, rebuilds and backs up', async () => {
    const [a, b] = await service.players(2);
    await beat(a!, b!);
    await expectRatings([a!, b!], [1520, 1480]);
    const csv = 'date,round,player1,score1,player2,score2\n2019-03-09,1,Eski A,412,Eski B,388';
    await service.admin.post('/results/imports', csv);
    await eventually(async () => expect((await a!.get('/leaderboard')).items).toHaveLength(4));
    expect(await rebuildReadModels(service.settings)).toEqual({ streams: 2 });
    await backUp(service.settings, join(scratchFolder(), 'istaka.backup'));
  });

  test.each([
    `UPDATE events SET body = ''`,
    'DELETE FROM events',
    'TRUNCATE events',
    'DROP TRIGGER events_are_immutable ON events',
    'ALTER TABLE events DISABLE TRIGGER events_are_immutable',
    'CREATE TRIGGER other BEFORE INSERT ON events EXECUTE FUNCTION refuse_event_change()',
    'DROP FUNCTION refuse_event_change CASCADE',
    'SET session_replication_role = replica',
    'DROP TABLE events',
    'DROP SCHEMA public CASCADE',
    'DELETE FROM streams',
    'DELETE FROM migrations',
  ])('%s is not permitted', async (sql) => {
    await expect(service.sql(sql)).rejects.toMatchObject({ code: '42501' });
  });

  test('migrating again grants a new table, and takes back a right over events', async () => {
    await query(
      urlOf('owner'),
      `CREATE TABLE later (id serial); GRANT ALL ON events TO "${role.name}"`,
    );
    await admit({ name: role.name, password: null });
    await service.sql('INSERT INTO later DEFAULT VALUES; TRUNCATE later');
    await expect(service.sql('DELETE FROM events')).rejects.toMatchObject({ code: '42501' });
  });

  test('a role that does not exist, or could change events anyway, is refused by name', async () => {
    await query(cluster.url, 'CREATE ROLE deputy NOINHERIT IN ROLE owner');
    await expect(admit({ name: 'nobody', password: null })).rejects.toThrow('ISTAKA_ROLE_PASSWORD');
    for (const name of ['owner', 'deputy', 'postgres']) {
      await expect(admit({ name, password: null })).rejects.toThrow(
        `"${name}" could still change events`,
      );
    }
  });

  test('a database that is not migrated stops the start, and says what to run', async () => {
    await query(cluster.url, 'REVOKE CREATE ON SCHEMA public FROM PUBLIC');
    await expect(startWorker(settingsOf(urlOf(role.name, 'postgres')))).rejects.toThrow(
      'istaka migrate',
    );
  });
});
