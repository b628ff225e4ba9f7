import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { backUp } from '../index.js';
import { eventually } from '../testing/client.js';
import { OnlineGame, beat } from '../testing/online-game.js';
import { SampleModule, sampleHealth } from '../testing/sample-feature/index.js';
import { useService } from '../testing/service.js';
import { FEATURES } from './app.module.js';

describe('a feature that is one new folder and one line in the app module', () => {
  const service = useService();
  let earlier: OnlineGame;

  beforeAll(async () => {
    const [a, b] = await service.players(2);
    earlier = await beat(a!, b!);
    await service.stopWorker();
    await service.stopApi();
    (FEATURES.modules as unknown[]).push(SampleModule);
    await service.startApi();
    await service.startWorker();
  });

  test('has its table made, its projection built for old games and new, and its job run', async () => {
    const later = await OnlineGame.start(await service.players(2));
    await later.playTurns(3);
    await later.move(later.players[0]!, { type: 'resign' });
    await eventually(async () =>
      expect(await service.stranger.get('/game-lengths')).toEqual([
        { gameId: earlier.id, turns: 0, announced: true },
        { gameId: later.id, turns: 3, announced: true },
      ]),
    );
  });

  test('is in backups, on the system page and in the health check', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'istaka-feature-'));
    await backUp(service.settings, join(folder, 'backup'));
    const backup = gunzipSync(readFileSync(join(folder, 'backup'))).toString();
    rmSync(folder, { recursive: true });
    expect(backup).toContain('{"table":"game_lengths","rows":["(');

    const { queues } = await service.admin.get('/system');
    expect(queues.map(({ name }: any) => name)).toEqual([
      'games',
      'bots',
      'ratings',
      'analysis',
      'news',
      'background',
      'bulk',
    ]);

    sampleHealth.fault = { code: 'newsroom-closed', detail: 'The newsroom is closed' };
    expect(await service.stranger.get('/health')).toEqual({
      status: 'degraded',
      faults: [sampleHealth.fault],
    });
  });
});
