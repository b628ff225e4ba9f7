import { describeWhenFound, hasRedis, startRedis } from '@istaka/embedded-db/testing';
import { freePort, LOOPBACK } from '@istaka/supervisor';
import { Queue } from 'bullmq';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { startWorker } from '../../index.js';
import { eventually } from '../../testing/client.js';
import { OnlineGame, beat, expectRatings } from '../../testing/online-game.js';
import { TestService } from '../../testing/service.js';

const describeOnRedis = describeWhenFound('redis-server', hasRedis);

describeOnRedis('with the queues on Redis', () => {
  let port: number;
  let redis: ChildProcess;
  let service: TestService;

  async function stopRedis() {
    if (redis.kill('SIGKILL')) await once(redis, 'exit');
  }

  beforeAll(async () => {
    port = await freePort();
    redis = await startRedis(port);
    const env = { REDIS_URL: `redis://${LOOPBACK}:${port}`, ISTAKA_LOG_LEVEL: 'silent' };
    service = new TestService({ env });
    await service.open();
  });

  afterAll(() => service.close().finally(stopRedis));

  test('games are settled and rated, and a delayed job ends one on time', async () => {
    const players = await service.players(2);
    await beat(players[0]!, players[1]!);
    await expectRatings(players, [1520, 1480]);
    const game = await OnlineGame.start(players, { clock: { minutes: 0.01, overtimeMinutes: 0 } });
    expect((await game.settled()).seats).toMatchObject([{ place: 2 }, { place: 1 }]);
    expect(await service.sql(`SELECT FROM pg_namespace WHERE nspname = 'bullmq'`)).toEqual([]);
  });

  test('play goes on while Redis is away, and its jobs follow when it is back and empty', async () => {
    const players = await service.players(2);
    await stopRedis();
    const game = await OnlineGame.start(players);
    expect((await game.move(players[1]!, { type: 'resign' })).status).toBe('ended');
    redis = await startRedis(port);
    await expectRatings(players, [1520, 1480]);
  });

  test('the system page, the metrics and readiness say that Redis is away, and do not hang', async () => {
    const metricsAddress = { host: LOOPBACK, port: await freePort() };
    const worker = await startWorker({ ...service.settings, metricsAddress });
    const monitor = (path: string) => fetch(`http://${LOOPBACK}:${metricsAddress.port}${path}`);
    const reports = () =>
      Promise.all([
        service.admin.get('/system').then(({ queues }) => queues?.length ?? null),
        service.admin.call('POST', '/system/retry').then(({ status }) => status),
        monitor('/ready').then(({ status }) => status),
        monitor('/metrics').then(
          async (answer) => /^istaka_queues_up (.*)/m.exec(await answer.text())?.[1],
        ),
      ]);
    await stopRedis();
    expect(await reports()).toEqual([null, 503, 503, '0']);
    redis = await startRedis(port);
    await eventually(async () => expect(await reports()).toEqual([6, 204, 200, '1']));
    await worker.stop();
  });

  test('a worker stops while Redis is away', async () => {
    const players = await service.players(2);
    const game = await OnlineGame.start(players);
    await eventually(async () => expect(await service.sql('SELECT FROM outbox')).toEqual([]));
    await stopRedis();
    const addBulk = jest.spyOn(Queue.prototype, 'addBulk');
    await game.move(players[1]!, { type: 'resign' });
    // The relay is then waiting for Redis, with the settlement in hand.
    const settlement = { name: 'settle-game', data: { gameId: game.id }, opts: { delay: 0 } };
    await eventually(async () => expect(addBulk.mock.calls.flat(2)).toContainEqual(settlement));
    addBulk.mockRestore();
    await service.stopWorker();
    redis = await startRedis(port);
    await service.startWorker();
    await expectRatings(players, [1520, 1480]);
  });
});
