import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { OnlineGame } from '../testing/online-game.js';
import { useService } from '../testing/service.js';

describe('the product', () => {
  const built = pathToFileURL(join(__dirname, '../../dist/games/game-randomness.js'));

  /** In a process of its own, which has every variable that tests set and none of their hooks. */
  function drawTwice(): string[][] {
    const script = `import { newGameId, newSeed } from '${built}';
      console.log(JSON.stringify([1, 2].map(() => [newGameId(), newSeed()])))`;
    const flags = ['--input-type=module', '--eval', script];
    return JSON.parse(
      execFileSync(process.execPath, flags, { encoding: 'utf8', env: process.env }),
    );
  }

  test('repeats no id and no seed, within a run or between two', () => {
    const drawn = [...drawTwice(), ...drawTwice()];
    expect(new Set(drawn.flat()).size).toBe(8);
    for (const [id, seed] of drawn) {
      expect(z.uuidv4().safeParse(id).success).toBe(true);
      expect(seed).toMatch(/^[0-9a-f]{64}$/);
    }
  });
});

describe('a test', () => {
  const service = useService({ worker: false });

  test('is dealt the same racks in every run, and others in its next game', async () => {
    const players = await service.players(2);
    const deal = async () => {
      const game = await OnlineGame.start(players);
      return Promise.all(players.map(async (player) => (await game.rack(player)).join('')));
    };
    expect([await deal(), await deal()]).toEqual([
      ['IİİOÖUY', '?ADEIRY'],
      ['AENNPTZ', 'İKLOORY'],
    ]);
  });
});
