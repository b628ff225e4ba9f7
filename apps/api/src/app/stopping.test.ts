import { describeOnPostgres } from '@istaka/embedded-db/testing';
import { isListening } from '@istaka/supervisor';
import { Worker } from 'bullmq';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { eventually } from '../testing/client.js';
import { holdCommits } from '../testing/held-commit.js';
import { OnlineGame } from '../testing/online-game.js';
import { useService } from '../testing/service.js';

const isPending = (promise: Promise<unknown>) =>
  Promise.race([promise.then(() => false), nextTurn(true)]);

describeOnPostgres('a stop', () => {
  const service = useService({ worker: false });
  let game: OnlineGame;

  test('of the api ends streams and unused connections, and answers the move under way', async () => {
    game = await OnlineGame.start(await service.players(2));
    const port = Number(new URL(service.url).port);
    const unused = connect(port, '127.0.0.1').resume();
    const stream = await fetch(`${service.url}/api/v1${game.path}/stream`);
    const hold = await holdCommits(service, game.id);
    const answer = game.move(game.players[1]!, { type: 'resign' });
    await hold.oneWaits();

    const stopped = service.stopApi();
    await once(unused, 'close');
    expect(await stream.text()).toContain('event: game');
    await eventually(async () => expect(await isListening(port)).toBe(false));
    await hold.release();
    expect((await answer).status).toBe('ended');
    await stopped;
  });

  test('of the worker waits for the job under way', async () => {
    const hold = await holdCommits(service, game.id);
    await service.startWorker();
    await hold.oneWaits();
    const close = jest.spyOn(Worker.prototype, 'close');
    const stopped = service.stopWorker();
    // The idle queues have closed, so only the job can be what holds the stop up.
    await eventually(async () => {
      const waiting = await Promise.all(close.mock.results.map(({ value }) => isPending(value)));
      expect(close.mock.contexts.filter((_, at) => waiting[at]).map(({ name }) => name)).toEqual([
        'games',
      ]);
    });
    expect(await isPending(stopped)).toBe(true);
    close.mockRestore();
    await hold.release();
    await stopped;
    expect(await service.sql('SELECT status FROM games')).toEqual([{ status: 'settled' }]);
    expect(await service.sql(`SELECT FROM bullmq.job WHERE state = 'active'`)).toEqual([]);
  });
});
