import { describeOnEngine, query } from '@istaka/embedded-db/testing';
import { Queue, Worker } from 'bullmq';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { prepareDatabase } from '../../index.js';
import { eventually } from '../../testing/client.js';
import { beat, expectRatings } from '../../testing/online-game.js';
import { useService } from '../../testing/service.js';

describeOnEngine('postgres')('the queues in PostgreSQL', () => {
  const service = useService({ worker: false, env: { ISTAKA_LOG_LEVEL: 'silent' } });
  afterEach(() => jest.restoreAllMocks());

  function allowConnections(allow: boolean) {
    const url = new URL(service.settings.database.url);
    const name = url.pathname.slice(1);
    url.pathname = 'postgres';
    return query(url.href, `ALTER DATABASE ${name} ALLOW_CONNECTIONS ${allow}`);
  }

  test('a worker fails to start, and does not spin, when the database turns its queue away', async () => {
    const { waitUntilReady } = Queue.prototype;
    jest.spyOn(Queue.prototype, 'waitUntilReady').mockImplementationOnce(async function () {
      await waitUntilReady.call(this);
      await allowConnections(false);
    });
    const starting = service.startWorker().finally(() => allowConnections(true));
    await expect(starting).rejects.toThrow('not currently accepting connections');
  });

  test.each([
    ['a worker', () => service.startWorker()],
    ['istaka migrate', () => prepareDatabase(service.settings, null)],
  ])(
    '%s fails, and does not crash, when it loses the connection that it migrates on',
    async (_, start) => {
      await service.startWorker();
      await service.stopWorker();
      const other = new pg.Client(service.settings.database.url);
      await other.connect();
      await other.query('BEGIN; LOCK bullmq.migration');
      const failure = start().catch((error) => error);
      const endWaiting = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event = 'relation'`;
      await eventually(async () => expect(await service.sql(endWaiting)).toHaveLength(1));
      await other.end();
      expect((await failure).message).toMatch(/terminat|not queryable/);
    },
  );

  test('a worker pauses after it has failed to take a job, and goes on later', async () => {
    const take = jest.spyOn(Worker.prototype as any, 'moveToActive');
    take.mockRejectedValue(new Error('the database system is starting up'));
    await service.startWorker();
    // Without the pause, no timer would fire again.
    await sleep(1);
    expect(take).toHaveBeenCalled();
    take.mockRestore();
    const players = await service.players(2);
    await beat(players[0]!, players[1]!);
    await expectRatings(players, [1520, 1480]);
  });
});
